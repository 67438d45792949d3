import { existsSync } from "node:fs";
import path from "node:path";
import ignore from "ignore";
import { foldersAbove } from "./folders.ts";
import type { Git } from "./git.ts";
import { within } from "./untracked.ts";

export interface IgnoreRule {
  pattern: string;
  /** The ignore file that has it, and where. */
  source: string;
  line: number;
}

/**
 * What the ignore rules hide in a worktree, but for what matches `leaveOut`. An ignored folder is one
 * entry, ending in a slash, and git does not look into it. `ignored` adds to the project's rules,
 * and `among` are the only paths to look at.
 */
export async function ignoredPaths(
  git: Git,
  leaveOut: readonly string[],
  {
    ignored = leaveOut,
    among = null,
  }: { ignored?: readonly string[]; among?: string[] | null } = {},
): Promise<string[]> {
  if (among?.length === 0) return [];
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const hidden = await git.records([...args, ...excluding(ignored), ...within(among)]);
  // Git also lists a folder that holds only ignored files, just before it lists those files.
  const holders = new Set(hidden.flatMap(foldersAbove));
  const isLeftOut = matcherFor(leaveOut);
  return hidden.filter((entry) => !holders.has(entry) && !isLeftOut(entry));
}

/** Whether a path matches any of the patterns, which are as in `.gitignore`. */
export function matcherFor(patterns: readonly string[]): (file: string) => boolean {
  const matcher = ignore({ allowRelativePaths: true }).add(patterns);
  return (file) => matcher.ignores(file);
}

/** A pattern, in the syntax of `.gitignore`, for exactly this path. */
export function literalPattern(file: string): string {
  return `/${file.replace(/[\\*?[\] ]/g, "\\$&")}`;
}

/** The flags that give git these patterns. */
export function excluding(patterns: readonly string[]): string[] {
  return patterns.map((pattern) => `--exclude=${pattern}`);
}

/** The rule that hides each of these files. */
export async function ignoreRulesOf(
  git: Git,
  files: readonly string[],
): Promise<Map<string, IgnoreRule>> {
  const input = files.map((file) => `./${file}\0`).join("");
  const args = ["check-ignore", "-v", "-z", "--no-index", "--stdin"];
  const fields = (await git.text(args, { input, accept: [1] })).split("\0");
  const rules = new Map<string, IgnoreRule>();
  for (let at = 0; at + 3 < fields.length; at += 4) {
    const [source = "", line, pattern = "", file = ""] = fields.slice(at, at + 4);
    if (!pattern.startsWith("!")) rules.set(file.slice(2), { pattern, source, line: Number(line) });
  }
  return rules;
}

/** The ignored files in the agent's own index, which `git add -f` has put there. */
export async function forcedFiles(git: Git): Promise<string[]> {
  const index = path.join(git.cwd, ".git", "index");
  if (!existsSync(index)) return [];
  const args = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
  // The agent may have left that index in any state.
  return git.records(args, { env: { GIT_INDEX_FILE: index }, accept: [128] });
}
