/**
 * What a file in a folder of tasks is, by its path there. A `candidate` is read and may be a task.
 * The `readme` goes to the agent. What is `ignored` is plainly no task, and a `stray` may be anything.
 */
export type Role = "candidate" | "readme" | "ignored" | "stray";

const READABLE = /\.(?:md|markdown|txt|jsonc?|ya?ml|toml)$/i;
const ASSET = /\.(?:png|jpe?g|gif|svg|webp|pdf|mp4|lock|log|bak|swp)$|~$/i;
const CONTEXT_FOLDER =
  /^(?:[._].*|docs?|decisions|milestones|drafts|archived?|templates?|assets|images|attachments|node_modules)$/i;
const CONTEXT_FILE =
  /^(?:[._].*|(?:0+[-_])?(?:readme|index|overview|config|agents|claude|contributing|conventions|changelog|license|(?:agent-)?progress)\.\w+|(?:(?:task|issue|story|ticket|0+)[-_.])?(?:template|sample|example)\.\w+)$/i;

export function roleOf(path: string): Role {
  const folders = path.split("/");
  const name = folders.pop() ?? "";
  if (/^(?:0+[-_])?(?:readme|overview|index|progress)\.md$/i.test(path)) return "readme";
  if (folders.some(isContextFolder) || ASSET.test(name)) return "ignored";
  // A task may be a folder whose text is its README.
  const isTasksOwn = /^(?:readme|index)\.md$/i.test(name) && /\d/.test(folders.at(-1) ?? "");
  if (CONTEXT_FILE.test(name)) return isTasksOwn ? "stray" : "ignored";
  return READABLE.test(name) ? "candidate" : "stray";
}

export function isContextFolder(name: string): boolean {
  return CONTEXT_FOLDER.test(name);
}
