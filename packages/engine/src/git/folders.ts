import { chmodSync, lstatSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";

// What an agent can do to a worktree's folders that neither `git checkout` nor `git clean` undoes.

/**
 * Leaves each folder writable and with no repository in it. Parents must come first. Gives those
 * that still are folders, without a final slash.
 */
export function mendFolders(root: string, folders: Iterable<string>): Set<string> {
  unlock(root);
  const real = new Set(["."]);
  for (const folder of folders) {
    // Never through a link, which may lead to a repository of the user's.
    if (!real.has(path.dirname(folder)) || !unlock(path.resolve(root, folder))) continue;
    real.add(folder.replace(/\/$/, ""));
    rmSync(path.join(root, folder, ".git"), { recursive: true, force: true });
  }
  return real;
}

/** Nothing can be removed from a read-only folder, and some tools make their caches so. */
export function unlockAll(folder: string): void {
  if (!unlock(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlockAll(path.join(folder, entry.name));
  }
}

/** False if it is not a folder. */
function unlock(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return false;
  if ((stats.mode & 0o700) !== 0o700) chmodSync(folder, stats.mode | 0o700);
  return true;
}
