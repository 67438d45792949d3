import {
  editTree,
  entriesAt,
  mergeCommits,
  pawlAuthor,
  treeOf,
  writeCommit,
  type Git,
  type Merge,
} from "@pawl/git";
import type { Climb } from "../ladder/ladder.ts";
import { allowedInMerge } from "../ladder/ratchet-merge.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import type { Tally } from "../store/stored.ts";
import { withLabels } from "./merge-branches.ts";
import type { TipParts } from "./parts.ts";

// Moving changes about with git's merge. Pawl's own files stay out of it, so they never conflict.

/** A child of the commit that takes all of it back but the bookkeeping. */
async function inverseOf(git: Git, bookkeeping: Bookkeeping, commit: string): Promise<string> {
  const kept = await entriesAt(git, commit, bookkeeping.paths);
  const edits = new Map(bookkeeping.paths.map((file) => [file, kept.get(file) ?? null]));
  const tree = await editTree(git, await treeOf(git, `${commit}^`), edits);
  return writeCommit(git, pawlAuthor, { tree, parents: [commit], message: "Take a change back" });
}

/** The files of `onto` with these commits reverted, in the order given. */
export async function revertOnto(
  git: Git,
  bookkeeping: Bookkeeping,
  onto: string,
  commits: readonly string[],
): Promise<Merge> {
  let tree = await treeOf(git, onto);
  const conflicts = new Set<string>();
  for (const commit of commits) {
    const inverse = await inverseOf(git, bookkeeping, commit);
    const merge = await carryOnto(git, tree, inverse, `before ${commit.slice(0, 12)}`);
    tree = merge.tree;
    for (const file of merge.conflicts) conflicts.add(file);
  }
  return { tree, conflicts: [...conflicts] };
}

/** Applies what a commit changes to other files, as a cherry-pick does. `label` names its side of a conflict. */
export async function carryOnto(
  git: Git,
  tree: string,
  change: string,
  label: string,
): Promise<Merge> {
  const draft = { tree, parents: [`${change}^`], message: "Carry a change" };
  const ours = await writeCommit(git, pawlAuthor, draft);
  const names = new Map([
    [ours, "run branch"],
    [change, label],
  ]);
  return withLabels(git, await mergeCommits(git, ours, change), names);
}

/** Under the ratchet: `ours`, and the failures that those commits had mended. Null if it was interrupted. */
export async function allowedInRevert(
  { git, bookkeeping }: Pick<TipParts, "git" | "bookkeeping">,
  climb: (commit: string) => Promise<Climb>,
  revert: string,
  commits: readonly string[],
  ours: Tally,
): Promise<Tally | null> {
  let allowed: Tally | null = ours;
  for (const commit of commits) {
    const inverse = await inverseOf(git, bookkeeping, commit);
    allowed &&= await allowedInMerge(git, climb, revert, [inverse, commit], allowed);
  }
  return allowed;
}
