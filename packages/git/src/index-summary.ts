import path from "node:path";
import { compareTrees } from "./changes.ts";
import type { Git } from "./git.ts";
import { isGitlink, type IndexEntry } from "./index-file.ts";

/** The few index entries that are needed to reset a worktree, so that a large index is not reread. */
export interface IndexSummary {
  commit: string;
  /** Its submodules, its `.gitattributes` files, and one file of each folder. */
  entries: IndexEntry[];
}

export function summaryOf(commit: string, index: readonly IndexEntry[]): IndexSummary {
  const folders = new Set<string>();
  const entries = index.filter((entry) => {
    const isFirst = folders.size < folders.add(folderOf(entry.path)).size;
    return isFirst || isGitlink(entry) || isAttributes(entry.path);
  });
  return { commit, entries };
}

/** The summary for another commit. Null unless that only edits or adds files in the same folders. */
export async function carriedOver(
  git: Git,
  summary: IndexSummary,
  commit: string,
): Promise<IndexSummary | null> {
  // The summary's commit may be an old candidate, which git has garbage-collected.
  const comparison = await compareTrees(git, summary.commit, commit).catch(() => null);
  const folders = new Set(summary.entries.map((entry) => folderOf(entry.path)));
  const isSameShape = comparison?.files.every(
    ({ path: file, before, after }) =>
      after &&
      ![before ?? after, after].some(isGitlink) &&
      !isAttributes(file) &&
      folders.has(folderOf(file)),
  );
  return isSameShape ? { ...summary, commit } : null;
}

export function attributesIn({ entries }: IndexSummary): string {
  return JSON.stringify(entries.filter((entry) => isAttributes(entry.path)));
}

function isAttributes(file: string): boolean {
  return file.endsWith(".gitattributes") && path.basename(file) === ".gitattributes";
}

function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf("/") + 1);
}
