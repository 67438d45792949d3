import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  type Stats,
} from "node:fs";
import path from "node:path";
import type { Environment } from "@pawl/process";
import { isGitlink, type IndexEntry } from "./index-file.ts";

// What an agent can do to a worktree's folders that neither `git checkout` nor `git clean` undoes.

/**
 * Leaves each tracked folder writable and with no repository in it. Gives the entries whose folder
 * is gone, or is a folder no longer.
 */
export function mendTrackedFolders(
  root: string,
  entries: readonly IndexEntry[],
  { submodulesToo = false } = {},
): IndexEntry[] {
  const folders = new Set(entries.flatMap((entry) => foldersAbove(entry.path)));
  if (submodulesToo) for (const entry of entries.filter(isGitlink)) folders.add(`${entry.path}/`);
  unlock(root);
  const real = new Set(["."]);
  for (const folder of folders) {
    const name = folder.slice(0, -1);
    // A link is never followed, since it may lead to one of the user's repositories.
    if (!real.has(path.dirname(folder)) || !unlock(`${root}/${name}`)) continue;
    real.add(name);
    const nested = `${root}/${folder}.git`;
    if (existsSync(nested)) removeAll(nested);
  }
  return entries.filter((entry) => !real.has(path.dirname(entry.path)));
}

/** Outermost first, each with a final slash. */
export function foldersAbove(entry: string): string[] {
  const parts = entry.replace(/\/$/, "").split("/").slice(0, -1);
  return parts.map((_, index) => `${parts.slice(0, index + 1).join("/")}/`);
}

/** Whether it is a folder, with no link on the way. */
export function isRealFolder(root: string, folder: string): boolean {
  return [...foldersAbove(folder), folder].every((step) =>
    lstatSync(path.resolve(root, step), { throwIfNoEntry: false })?.isDirectory(),
  );
}

/** Makes folders writable and files readable. What belongs to another user stays as it is. */
export function unlockAll(folder: string): void {
  try {
    if (!unlock(folder)) return;
    for (const name of readdirSync(folder)) unlockAll(path.join(folder, name));
  } catch (error) {
    if (!isDenied(error)) throw error;
  }
}

/** What cannot be removed, such as a container's files, is moved to the folder `aside` instead. */
export function discard(folder: string, aside = path.dirname(folder)): void {
  try {
    removeAll(folder);
  } catch (error) {
    if (!isDenied(error)) throw error;
    renameSync(folder, path.join(aside, `${path.basename(folder)}.undeletable-${Date.now()}`));
  }
}

/**
 * Leaves only these folders in `root`, with nothing in them but each other. Those that are there
 * stay, since removing a folder costs far more than removing a file.
 */
export function resetFolders(root: string, folders: readonly string[], aside: string): void {
  const wanted = new Set(folders.flatMap((folder) => foldersAbove(`${folder}/.`)));
  const clear = (folder: string): void => {
    for (const name of readdirSync(path.join(root, folder))) {
      const entry = path.join(root, folder, name);
      if (wanted.has(`${folder}${name}/`) && unlock(entry)) clear(`${folder}${name}/`);
      else removeAll(entry);
    }
  };
  try {
    if (unlock(root)) clear("");
    else removeAll(root);
  } catch (error) {
    if (!isDenied(error)) throw error;
    discard(root, aside);
  }
  for (const folder of folders) mkdirSync(path.join(root, folder), { recursive: true });
}

/**
 * As `discard`, for a folder that would keep Node from all other work for seconds. `env` should
 * hold a marker, so that `rm` cannot outlive a crash and remove what is made there next.
 */
export async function discardLarge(folder: string, env: Environment): Promise<void> {
  // Loaded here, since commands that only read the repository import this module too.
  const { execa } = await import("execa");
  const options = { env, extendEnv: false, cleanup: false, reject: false };
  if (existsSync(folder)) await execa("rm", ["-rf", "--", folder], options);
  discard(folder);
}

/** Moves a folder. On another disk it appears whole or not at all, and the original is left. */
export function moveFolder(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    removeAll(`${to}.new`);
    const filter = (file: string): boolean => isCopyable(lstatSync(file));
    cpSync(from, `${to}.new`, { recursive: true, verbatimSymlinks: true, filter });
    renameSync(`${to}.new`, to);
  }
}

function isCopyable(stats: Stats): boolean {
  return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
}

/** Nothing can be removed from a read-only folder, and some tools make their caches so. */
function removeAll(target: string): void {
  try {
    rmSync(target, { recursive: true, force: true });
  } catch (error) {
    if (!existsSync(target)) throw error;
    unlockAll(target);
    rmSync(target, { recursive: true, force: true });
  }
}

/** Gives the owner access to a file or folder. Returns whether it is a folder. */
function unlock(target: string): boolean {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats || stats.isSymbolicLink()) return false;
  const needed = stats.isDirectory() ? 0o700 : 0o400;
  if ((stats.mode & needed) !== needed) chmodSync(target, stats.mode | needed);
  return stats.isDirectory();
}

export function isDenied(error: unknown): boolean {
  return ["EACCES", "EPERM", "ENOTEMPTY"].includes((error as NodeJS.ErrnoException).code ?? "");
}
