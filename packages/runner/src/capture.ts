import { writeFile } from "node:fs/promises";
import path from "node:path";
import { changeRef, type Change } from "@pawl/engine/ports";
import {
  carryToStart,
  changedFiles,
  editTree,
  entriesAt,
  findLeftWork,
  patchOf,
  pawlAuthor,
  publish,
  resolveCommit,
  returnTo,
  saveStash,
  updateRefs,
  writeCommit,
  type Git,
  type LeftWork,
  type Repository,
  type Worktree,
} from "@pawl/git";
import { shortList } from "@pawl/process";
import { reportUncaptured, setAside, treeOfWork, type TreeOptions } from "./uncaptured.ts";

export interface ChangeOptions {
  /** The request's id. */
  id: string;
  start: string;
  /** Paths that are put back as the start commit has them. */
  restore: string[];
  /** If given, every path but these is put back too. */
  only?: string[];
}

/** Work that only the worktree's `.git` held, as it is kept among the attempt's logs. */
export const savedPatches = { stash: "stash.patch", branch: "branch.patch" };

export type CaptureOptions = ChangeOptions &
  TreeOptions & {
    /** The commit that the change is to be a child of, if `start` only stands in for it. */
    parent?: string;
  };

/** Turns a worktree's files into one commit on the start, whatever the agent committed itself. */
export async function capture(
  repository: Repository,
  worktree: Worktree,
  options: CaptureOptions,
): Promise<Change | null> {
  const { git } = repository;
  if ((await resolveCommit(git, options.start)) === null)
    return captureWithoutStart(repository, worktree, options);
  const { dir } = worktree;
  await saveStash(git, dir, path.join(options.folder, savedPatches.stash), options.restore);
  const change = await captureFiles(repository, worktree, options);
  const left = await findLeftWork(git, dir, options.start);
  const last = left.at(-1);
  if (change === null && last && (await returnTo(git, dir, last)))
    return captureFiles(repository, worktree, options);

  // Work on another branch may be half of the task or an abandoned try, so it is kept and reported.
  const known = new Set([...(change?.files ?? []), ...options.restore]);
  const unknownIn = ({ files }: LeftWork): string[] => files.filter((file) => !known.has(file));
  const missed = left.findLast((work) => unknownIn(work).length > 0);
  if (missed && options.only === undefined) {
    const patch = path.join(options.folder, savedPatches.branch);
    await writeFile(patch, await patchOf(git, dir, options.start, missed, options.restore));
    const files = shortList(unknownIn(missed), 8);
    const problem = `The agent left the branch ${missed.branch}, where it had committed ${files}. Those commits are kept in ${patch}. Leave all of the work in the worktree's files.`;
    await reportUncaptured(options, problem);
  }
  return change;
}

/** A power cut may have taken a stand-in, and a repository that was cloned again may lack both. */
async function captureWithoutStart(
  repository: Repository,
  worktree: Worktree,
  options: CaptureOptions,
): Promise<Change | null> {
  const { parent = options.start } = options;
  if (parent === options.start) {
    await setAside(worktree, options, `The commit that the work began on, ${parent}, is gone.`);
    return null;
  }
  await worktree.forgetIndex();
  return capture(repository, worktree, { ...options, start: parent });
}

async function captureFiles(
  repository: Repository,
  worktree: Worktree,
  options: CaptureOptions,
): Promise<Change | null> {
  const files = await treeOfWork(worktree, options);
  if (files === null) return null;
  const { tree, conflicts } = await carryToStart(
    repository.git,
    worktree.dir,
    options.start,
    files,
  );
  const left = conflicts.filter((file) => !options.restore.includes(file));
  if (left.length > 0) {
    const problem = `The agent checked out another commit, and its work there conflicts with the one that it started on, in ${shortList(left, 8)}. Stay on the commit that the worktree starts on.`;
    await reportUncaptured(options, problem);
  }
  return keepChange(repository, tree, { ...options, start: options.parent ?? options.start });
}

/** Keeps a tree under the attempt's ref, unless it changes nothing. */
export async function keepChange(
  repository: Repository,
  tree: string,
  { id, start, restore, only }: ChangeOptions,
): Promise<Change | null> {
  const { git } = repository;
  const changed = await changedFiles(git, start, tree);
  const wanted = new Set(only ?? changed);
  const isKept = (file: string): boolean => wanted.has(file) && !restore.includes(file);
  const [files, dropped] = [changed.filter(isKept), changed.filter((file) => !isKept(file))];
  if (files.length === 0) return null;

  const originals = await entriesAt(git, start, dropped.length > 100 ? undefined : dropped);
  const edits = new Map(dropped.map((file) => [file, originals.get(file) ?? null]));
  const commit = await writeCommit(git, pawlAuthor, {
    tree: await editTree(git, tree, edits),
    parents: [start],
    message: `Attempt ${id}`,
  });
  await publish(repository, commit, () =>
    updateRefs(git, "keep an attempt's change", [{ ref: changeRef(id), to: commit }]),
  );
  return { commit, files };
}

export async function findChange(git: Git, id: string, start: string): Promise<Change | null> {
  const commit = await resolveCommit(git, changeRef(id));
  return commit === null ? null : { commit, files: await changedFiles(git, start, commit) };
}
