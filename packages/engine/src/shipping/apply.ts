import {
  changedFiles,
  editTree,
  entriesAt,
  mergeTrees,
  treeOf,
  type Git,
  type Merge,
  type TreeEntry,
} from "@pawl/git";
import type { Change, Ledger } from "./ledger.ts";

// A task's patch was made on an older tree than the base has now. Where it no longer fits, the run
// branch has the answer, since a sync has resolved that conflict there.

/** The files after each change. `unresolved` ones are left as they were, and belong to other changes too. */
export interface Applied {
  trees: string[];
  unresolved: string[];
}

/** More changes than this are not taken out of a file again. */
const mostReverts = 50;

/** What the run branch and the base have in common, counting the slices that were squashed or rebased into it. */
export async function sharedTree(
  git: Git,
  ledger: Ledger,
  shipped = ledger.shipped,
): Promise<string> {
  const start = await treeOf(git, ledger.shared);
  return (await applyPatches(git, ledger, start, shipped, new Set(shipped))).trees.at(-1) ?? start;
}

/** Puts changes on the shared tree. A file that no other change touches ends up just as the tip has it. */
export async function applyChanges(
  git: Git,
  ledger: Ledger,
  shared: string,
  changes: readonly Change[],
  { lastOnly = false } = {},
): Promise<Applied> {
  const inside = new Set([...ledger.shipped, ...changes]);
  const own = [...new Set(changes.flatMap(({ files }) => files))].filter(
    (file) => !ledger.foreign.has(file) && othersOn(ledger, file, inside).length === 0,
  );
  const patched = lastOnly ? await withoutMoot(git, ledger, shared, changes, own) : changes;
  const { trees, unresolved } = await applyPatches(git, ledger, shared, patched, inside);
  const last = await withFilesOf(git, trees.at(-1) ?? shared, ledger.tip, own);
  return { trees: [...trees.slice(0, -1), last], unresolved };
}

/** Leaves out the patches whose every effect the tip's `own` files replace. A search may try thousands. */
async function withoutMoot(
  git: Git,
  ledger: Ledger,
  shared: string,
  changes: readonly Change[],
  own: readonly string[],
): Promise<Change[]> {
  const onTip = await entriesAt(git, ledger.tip, own);
  const gone = own.filter((file) => !onTip.has(file));
  const onShared = await entriesAt(git, shared, gone);
  // A file that neither has may have been renamed by the base, where only a patch finds it.
  const replaced = new Set(own.filter((file) => onTip.has(file) || onShared.has(file)));
  const open = new Set(changes.flatMap(({ files }) => files.filter((file) => !replaced.has(file))));
  // A patch that has to be applied rests on the earlier ones in all of its files.
  for (const file of open)
    for (const { files } of ledger.touching.get(file) ?? [])
      for (const each of files) open.add(each);
  return changes.filter(({ files }) => files.some((file) => open.has(file)));
}

export function othersOn(ledger: Ledger, file: string, inside: ReadonlySet<Change>): Change[] {
  return (ledger.touching.get(file) ?? []).filter((change) => !inside.has(change));
}

async function applyPatches(
  git: Git,
  ledger: Ledger,
  start: string,
  changes: readonly Change[],
  inside: ReadonlySet<Change>,
): Promise<Applied> {
  const applied: Applied = { trees: [], unresolved: [] };
  // These have had their last state, or cannot be had.
  const settled = new Set<string>();
  for (const { files: all, isMend, ...change } of changes) {
    const commit = change.theirs ?? change.commit;
    const before = applied.trees.at(-1) ?? start;
    const files = all.filter((file) => !settled.has(file));
    let { tree, conflicts } = isMend
      ? { tree: before, conflicts: files }
      : await patch(git, before, [`${commit}^`, commit], files);
    // Git may name a file by where it has moved it out of a folder's way, so all of the change is redone.
    if (conflicts.some((file) => !files.includes(file) && /~[0-9a-f]{40,}$/.test(file)))
      [tree, conflicts] = [before, files];
    for (const file of conflicts) {
      const source = await tipWithout(git, ledger, file, othersOn(ledger, file, inside));
      tree = await withFilesOf(git, tree, source ?? before, [file]);
      settled.add(file);
      if (source === null) applied.unresolved.push(file);
    }
    applied.trees.push(tree);
  }
  return applied;
}

/** A tree that has the file as the tip would without those changes. Null if they cannot be taken out. */
async function tipWithout(
  git: Git,
  ledger: Ledger,
  file: string,
  others: readonly Change[],
): Promise<string | null> {
  if (ledger.foreign.has(file) || others.length > mostReverts) return null;
  let tree = await treeOf(git, ledger.tip);
  for (const { commit, files, isMend } of others.toReversed()) {
    const merge = isMend ? null : await patch(git, tree, [commit, `${commit}^`], files);
    if (merge === null || merge.conflicts.includes(file)) return null;
    tree = merge.tree;
  }
  return tree;
}

/**
 * Applies what has changed in these files between two commits, as a cherry-pick does. A part that
 * finds nothing to do, such as removing a line that is not there yet, counts as a conflict too.
 */
export async function patch(
  git: Git,
  tree: string,
  [from, to]: [string, string],
  files: readonly string[],
): Promise<Merge> {
  const [before, after] = [await treeOf(git, from), await treeOf(git, to)];
  const isUntouched = (await withFilesOf(git, tree, before, files)) === tree;
  if (isUntouched) return { tree: await withFilesOf(git, tree, after, files), conflicts: [] };
  const wanted = await withFilesOf(git, before, after, files);
  const merge = await mergeTrees(git, before, tree, wanted);
  const back = await mergeTrees(git, wanted, merge.tree, before);
  const inexact = await changedFiles(git, tree, back.tree);
  return { tree: merge.tree, conflicts: [...new Set([...merge.conflicts, ...inexact])] };
}

/** The tree with these files as another has them, or lacks them. */
export async function withFilesOf(
  git: Git,
  tree: string,
  source: string,
  files: readonly string[],
): Promise<string> {
  if (files.length === 0) return tree;
  const [had, wanted] = [await entriesAt(git, tree, files), await entriesAt(git, source, files)];
  const edits = new Map<string, TreeEntry | null>();
  for (const file of files) {
    const [old, entry] = [had.get(file), wanted.get(file)];
    if (old?.id !== entry?.id || old?.mode !== entry?.mode) edits.set(file, entry ?? null);
  }
  return editTree(git, tree, edits);
}
