import { copyFile, rm, stat, utimes } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Git } from "./git.ts";
import type { TreeEntry } from "./objects.ts";

export interface IndexEntry extends TreeEntry {
  path: string;
}

export async function readIndex(git: Git): Promise<IndexEntry[]> {
  return (await git.records(["ls-files", "-sz"])).map((record) => {
    const [mode = "", id = ""] = record.split(" ", 2);
    return { mode, id, path: record.slice(record.indexOf("\t") + 1) };
  });
}

/** Whether the entry is a submodule's commit. */
export function isGitlink({ mode }: TreeEntry): boolean {
  return mode === "160000";
}

/** An entry replaces whatever is in its way, and mode 0 removes one. */
export async function putInIndex(git: Git, entries: readonly IndexEntry[]): Promise<void> {
  if (entries.length === 0) return;
  const input = entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join("");
  await git.run(["update-index", "-z", "--index-info"], { input });
}

/** Git compares an index's own time with the files', so the copy keeps it. */
export async function copyIndex(from: string, to: string): Promise<void> {
  const { atime, mtimeMs } = await stat(from);
  await rm(`${to}.lock`, { force: true });
  await copyFile(from, to);
  await utimes(to, atime, Math.floor(mtimeMs / 1000));
}

/** The size of an index of about 7,000 files. With fewer, rereading them costs less than the wait. */
const largeIndexBytes = 500_000;

/**
 * Git rereads every file that is as new as its index, to the second, at each look. So after a first
 * checkout of many, while nothing else is running there, the index is dated into the next second.
 */
export async function settleIndex(index: string): Promise<void> {
  const { size, mtimeMs } = await stat(index);
  if (size < largeIndexBytes) return;
  const nextSecond = Math.floor(mtimeMs / 1000) + 1;
  // The disk's clock lags the system's by a few milliseconds.
  const waitMs = nextSecond * 1000 + 20 - Date.now();
  if (Math.abs(waitMs) > 1020) return;
  await sleep(Math.max(0, waitMs));
  await utimes(index, nextSecond, nextSecond);
}
