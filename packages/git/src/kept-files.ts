import * as fs from "node:fs";
import path from "node:path";
import { tryOr } from "@pawl/errors";
import { foldersAbove, isRealFolder } from "./folders.ts";

// Git replaces a file and never writes into it, so a hard link keeps the old one. Putting that back
// takes no room on the disk, and restores its time and mode too.

/** What a path in a checkout was before a change. */
export interface KeptFile {
  path: string;
  /** Null if no file was there. */
  fingerprint: string | null;
}

/** A folder's mode, or null if there was none. The outermost come first. */
export type KeptFolders = [folder: string, mode: number | null][];

/** Null for a folder, and for a path that leads through a link. */
export function fingerprintOf(root: string, file: string): string | null {
  const stats = tryOr(null, () =>
    isRealFolder(root, path.dirname(file)) ? fs.lstatSync(path.join(root, file)) : null,
  );
  return stats && !stats.isDirectory() ? `${stats.size} ${stats.mtimeMs} ${stats.mode}` : null;
}

export function keepFile(root: string, file: string, copy: string): KeptFile {
  const fingerprint = fingerprintOf(root, file);
  if (fingerprint !== null) linkOrCopy(path.join(root, file), copy);
  return { path: file, fingerprint };
}

/** The paths themselves count too, since a submodule is a folder. */
export function keepFolders(root: string, paths: readonly string[]): KeptFolders {
  const all = new Set(paths.flatMap((file) => [...foldersAbove(file), `${file}/`]));
  return [...all].sort().map((folder) => [folder, folderMode(root, folder)]);
}

/** Removes the folders that are new and empty, and makes those that have gone. */
export function restoreFolders(root: string, folders: KeptFolders): void {
  for (const [folder, mode] of folders.toReversed())
    if (mode === null && folderMode(root, folder) !== null)
      tryOr(undefined, () => fs.rmdirSync(path.join(root, folder)));
  for (const [folder, mode] of folders)
    if (mode !== null && isVacant(root, folder)) fs.mkdirSync(path.join(root, folder), { mode });
}

/** Whether something can be put there without displacing anything or following a link. */
export function isVacant(root: string, name: string): boolean {
  if (folderMode(root, path.dirname(name)) === null) return false;
  return fs.lstatSync(path.resolve(root, name), { throwIfNoEntry: false }) === undefined;
}

/** Fails if `to` exists. */
export function linkOrCopy(from: string, to: string): void {
  // On macOS a hard link would be one to the link's target.
  if (fs.lstatSync(from).isSymbolicLink())
    return fs.symlinkSync(fs.readlinkSync(from, "buffer"), to);
  try {
    fs.linkSync(from, to);
  } catch {
    // Another file system, or one that has no hard links.
    const { atimeMs, mtimeMs } = fs.statSync(from);
    fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
    fs.utimesSync(to, atimeMs / 1000, mtimeMs / 1000);
  }
}

function folderMode(root: string, folder: string): number | null {
  return tryOr(null, () =>
    isRealFolder(root, folder) ? fs.lstatSync(path.resolve(root, folder)).mode : null,
  );
}
