import { existsSync } from "node:fs";
import { cp, lstat, mkdir } from "node:fs/promises";
import path from "node:path";
import { isDiskFull } from "@pawl/errors";
import { entriesAt, GitError, isDenied, isRealFolder, unlockAll, type Worktree } from "@pawl/git";
import { oneLine, shortList } from "@pawl/process";
import { keepIgnoredSource } from "./ignored/keep.ts";
import { readState, writeState } from "./state-file.ts";

export interface TreeOptions {
  start: string;
  /** Patterns of untracked files that are not the agent's work. */
  leaveOut: string[];
  /** The attempt's logs. Work that no commit can hold is kept there. */
  folder: string;
  /** A person's files are never unlocked or set aside. */
  isPersons?: boolean;
}

interface Uncaptured {
  uncaptured: string;
}

/** The tree of an agent's work. If git can make none, the files are set aside and it is null. */
export async function treeOfWork(worktree: Worktree, options: TreeOptions): Promise<string | null> {
  // The engine crashed after moving the files aside, so the empty worktree is not the agent's work.
  if (existsSync(asideFolder(options))) return null;

  let tree = await tryTree(worktree, options);
  if (tree instanceof Error && !options.isPersons) {
    unlockAll(worktree.dir);
    tree = await tryTree(worktree, options);
  }
  if (!(tree instanceof Error)) return tree;
  await setAside(worktree, options, `${oneLine(tree.message, 400)}.`);
  return null;
}

/** Keeps files of which no commit can be made among the attempt's logs, and reports why. */
export async function setAside(
  worktree: Worktree,
  options: TreeOptions,
  reason: string,
): Promise<void> {
  const aside = asideFolder(options);
  if (options.isPersons) return reportUncaptured(options, reason);
  if (existsSync(aside)) return;
  await mkdir(options.folder, { recursive: true });
  await reportUncaptured(options, `${reason} The worktree's files are kept in ${aside}.`);
  await worktree.empty(aside);
}

/** What `treeOfWork` had to leave out for the attempt with these logs, if anything. */
export function readUncaptured(folder: string): Promise<Uncaptured | null> {
  return readState(reportFile(folder));
}

/** Returns an error that the agent's files may have caused, and throws any other. */
async function tryTree(worktree: Worktree, options: TreeOptions): Promise<string | Error> {
  try {
    const { tree, stranded } = await worktree.snapshot(options.start, options.leaveOut);
    if (stranded.length > 0) await keepStranded(worktree.dir, stranded, options);
    // A file that the tree has was not kept out of it.
    const untracked = await worktree.whereUntracked();
    const taken = await entriesAt(worktree.git, tree, untracked ?? []);
    const rest = untracked?.filter((file) => !taken.has(file));
    await keepIgnoredSource(worktree.git, tree, options, rest);
    return tree;
  } catch (error) {
    if (isDiskFull(error) || !(error instanceof GitError || isDenied(error))) throw error;
    return error as Error;
  }
}

async function keepStranded(dir: string, stranded: string[], options: TreeOptions): Promise<void> {
  const copies = path.join(options.folder, "submodules");
  for (const file of stranded.filter((name) => isRealFolder(dir, path.dirname(name)))) {
    const stats = await lstat(path.join(dir, file)).catch(() => null);
    if (stats?.isFile()) await cp(path.join(dir, file), path.join(copies, file));
  }
  const sentences = [
    `A change inside a submodule cannot land: ${shortList(stranded, 8)}.`,
    "A submodule can only be moved to a commit that its remote has.",
    ...(existsSync(copies) ? [`The edited files are kept in ${copies}.`] : []),
  ];
  await reportUncaptured(options, sentences.join(" "));
}

export function reportUncaptured({ folder }: TreeOptions, uncaptured: string): Promise<void> {
  return writeState(reportFile(folder), { uncaptured });
}

function reportFile(folder: string): string {
  return path.join(folder, "uncaptured.json");
}

function asideFolder({ folder }: TreeOptions): string {
  return path.join(folder, "worktree");
}
