import {
  editTree,
  entriesAt,
  mergeBase,
  mergeCommits,
  mergeTrees,
  readFileAt,
  readObject,
  writeBlob,
  type Git,
  type Merge,
  type TreeEntry,
} from "@pawl/git";
import type { Task } from "../machines/task.ts";
import { isBookkeeping, withFiles, type Bookkeeping } from "../sources/bookkeeping.ts";
import { withMarksOf } from "../sources/plan.ts";
import { joinLogs } from "../sources/progress-log.ts";

/**
 * Merges a branch of the user's and the run's, given in that order. As with `git merge`, the first
 * side of a conflict is the branch that is merged `into`. The bookkeeping never conflicts.
 */
export async function mergeBranches(
  git: Git,
  bookkeeping: Bookkeeping,
  tasks: readonly Task[],
  parents: [string, string],
  into: "users" | "runs" = "users",
  ancestor: string | null = null,
): Promise<Merge> {
  const [users, runs] = parents;
  const sides: [string, string] = into === "users" ? [users, runs] : [runs, users];
  const merge = await (ancestor ? mergeFrom(git, ancestor, sides) : mergeCommits(git, ...sides));
  const resolved = new Map<string, Uint8Array>();
  const removed = new Map<string, null>();
  for (const file of merge.conflicts.filter((name) => isBookkeeping(bookkeeping, name))) {
    const [ours, theirs] = await Promise.all(
      parents.map((parent) => readFileAt(git, parent, file)),
    );
    const isTask = bookkeeping.isFolder && file !== bookkeeping.log;
    // The user has removed or moved a task's file that the run has marked, or the other way round.
    if (isTask && !ours) removed.set(file, null);
    if (isTask && ours && !theirs) resolved.set(file, ours);
    if (!ours || !theirs) continue;
    if (file !== bookkeeping.log) {
      resolved.set(file, withMarksOf(bookkeeping, file, ours, theirs, tasks));
    } else {
      const common = await mergeBase(git, ...parents);
      const before = common ? await readFileAt(git, common, file) : null;
      resolved.set(file, joinLogs(before, ours, theirs));
    }
  }

  return {
    tree: await withFiles(git, await editTree(git, merge.tree, removed), resolved),
    conflicts: merge.conflicts.filter((file) => !resolved.has(file) && !removed.has(file)),
  };
}

async function mergeFrom(git: Git, ancestor: string, sides: [string, string]): Promise<Merge> {
  const { standIns, ...merge } = await mergeTrees(git, ancestor, ...sides);
  return withLabels(git, merge, new Map(standIns.map((id, at) => [id, sides[at] ?? id])));
}

// Files are read as Latin-1, which carries any bytes through a string unchanged.

/** Git labels each side with what it was given, which is a commit's id. This puts the branches' names there. */
export async function withLabels(
  git: Git,
  merge: Merge,
  names: ReadonlyMap<string, string>,
): Promise<Merge> {
  const labelled = await rewriteConflicts(git, merge, (text) =>
    text.replace(/(?<=^(?:<{7,}|>{7,}) )[0-9a-f]{40,}/gm, (id) =>
      Buffer.from(names.get(id) ?? id).toString("latin1"),
    ),
  );
  // A file that has a folder in its way is moved to a name that ends in its side's label.
  const renamed = (file: string): string =>
    file.replace(/(?<=~)[0-9a-f]{40,}$/, (id) => names.get(id)?.replaceAll("/", "_") ?? id);
  const moves = new Map<string, TreeEntry | null>();
  for (const file of merge.conflicts.filter((name) => renamed(name) !== name)) {
    const entry = (await entriesAt(git, labelled, [file])).get(file);
    if (entry) moves.set(file, null).set(renamed(file), entry);
  }
  return { tree: await editTree(git, labelled, moves), conflicts: merge.conflicts.map(renamed) };
}

/** The tree with the first side of each conflict, and all that did merge from both. */
export function withOurSide(git: Git, merge: Merge): Promise<string> {
  const conflict =
    /^<{7,} .*\r?\n([^]*?)^(?:\|{7,}(?: .*)?\r?\n[^]*?^)?={7,}\r?\n[^]*?^>{7,} .*\r?\n?/gm;
  return rewriteConflicts(git, merge, (text) => text.replace(conflict, "$1"));
}

/** A line that only looks like a marker, as in a manual of git, was in one of the parents already. */
export async function hasMarkers(
  git: Git,
  file: string,
  tree: string,
  parents: readonly string[],
): Promise<boolean> {
  const markersAt = async (commit: string): Promise<string[]> =>
    (await readFileAt(git, commit, file))?.toString("latin1").match(/^(<{7,}|>{7,}) .*/gm) ?? [];
  const old = (await Promise.all(parents.map(markersAt))).flat();
  return (await markersAt(tree)).some((line) => !old.includes(line));
}

async function rewriteConflicts(
  git: Git,
  { tree, conflicts }: Merge,
  rewrite: (text: string) => string,
): Promise<string> {
  if (conflicts.length === 0) return tree;
  const edits = new Map<string, TreeEntry>();
  for (const [file, { mode, id }] of await entriesAt(git, tree, conflicts)) {
    if (!mode.startsWith("100")) continue;
    const text = (await readObject(git, id)).toString("latin1");
    const edited = rewrite(text);
    if (edited !== text)
      edits.set(file, { mode, id: await writeBlob(git, Buffer.from(edited, "latin1")) });
  }
  return editTree(git, tree, edits);
}
