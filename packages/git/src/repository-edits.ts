import { appendFileSync, cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { configText, type Setting } from "./config.ts";
import { isRealFolder } from "./folders.ts";
import type { Git } from "./git.ts";
import { readRefs, type Ref } from "./ref-list.ts";
import { isCarriedOver } from "./worktree-config.ts";

// A worktree's `.git` is made anew each time it is used, but setup does not run each time. So what a
// step of setup added to it, as with `git fetch --tags`, is recorded and added again.

export interface RepositoryEdits {
  settings: [key: string, value: string][];
  /** Those that the step fetched or made. */
  refs: Ref[];
  isUnshallowed: boolean;
}

export interface RepositoryPaths {
  /** The worktree. */
  dir: string;
  /** A folder that outlives its `.git`, for the objects that were fetched. */
  objects: string;
}

/** Call this before a step, and its result after. That gives the step's edits, if it made any. */
export async function watchRepository(
  git: Git,
  { dir, objects }: RepositoryPaths,
): Promise<() => Promise<RepositoryEdits | undefined>> {
  const before = await readRepository(git, dir);
  return async () => {
    const after = await readRepository(git, dir);
    if (before === null || after === null) return undefined;
    const had = new Set(before.settings.map(String));
    const ids = new Map(before.refs.map(({ name, id }) => [name, id]));
    const edits = {
      settings: after.settings.filter((setting) => !had.has(String(setting))),
      // If the step moved one of the user's branches, that is not recorded: the user's version wins.
      refs: after.refs.filter(({ name, id }) =>
        name.startsWith("refs/heads/") ? !ids.has(name) : ids.get(name) !== id,
      ),
      isUnshallowed: before.isShallow && !after.isShallow,
    };
    if (edits.refs.length === 0 && !edits.isUnshallowed)
      return edits.settings.length > 0 ? edits : undefined;
    const own = path.join(dir, ".git/objects");
    const filter = (file: string): boolean => file !== path.join(own, "info");
    cpSync(own, objects, { recursive: true, force: false, filter });
    return edits;
  };
}

export function repeatEdits({ dir, objects }: RepositoryPaths, edits: RepositoryEdits): void {
  const gitDir = path.join(dir, ".git");
  appendFileSync(path.join(gitDir, "config"), configText(edits.settings));
  if (existsSync(objects))
    appendFileSync(path.join(gitDir, "objects/info/alternates"), `${objects}\n`);
  if (edits.isUnshallowed) rmSync(path.join(gitDir, "shallow"), { force: true });
  for (const { name, id, target } of edits.refs) {
    mkdirSync(path.dirname(path.join(gitDir, name)), { recursive: true });
    writeFileSync(path.join(gitDir, name), `${target ? `ref: ${target}` : id}\n`);
  }
}

interface RepositoryState extends Pick<RepositoryEdits, "settings" | "refs"> {
  isShallow: boolean;
}

/** Null if a step has removed or broken it. */
async function readRepository(git: Git, dir: string): Promise<RepositoryState | null> {
  if (!isRealFolder(dir, ".git")) return null;
  const own = git.at(dir, { GIT_DIR: path.join(dir, ".git") });
  const [lines, refs] = await Promise.all([
    own.records(["config", "--list", "-z", "--local"]),
    readRefs(own, ["refs/heads", "refs/tags", "refs/remotes", "refs/notes"]),
  ]).catch(() => []);
  if (lines === undefined || refs === undefined) return null;
  const settings = lines
    .map((line): [string, string] => {
      const [key = "", ...value] = line.split("\n");
      return [key, value.length > 0 ? value.join("\n") : "true"];
    })
    .filter((setting: Setting) => isCarriedOver(setting));
  return { settings, refs, isShallow: existsSync(path.join(dir, ".git/shallow")) };
}
