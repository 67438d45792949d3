import { mergeCommits, resolveCommit, treeOf, type Git } from "@pawl/git";
import { isOut } from "../machines/slice-machine.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import type { RunView } from "../store/record.ts";
import { findShipment, listSlices } from "../store/slices.ts";
import type { Store } from "../store/store.ts";
import type { AncestorFinder } from "../tip/sync.ts";
import { sharedTree } from "./apply.ts";
import { changesOf, readLedger } from "./ledger.ts";

interface Parts {
  git: Git;
  store: Store;
  bookkeeping: Bookkeeping;
  record: RunView;
}

/**
 * Slices reach the base as copies, so git's own merge base lacks them, and a sync would set the run's
 * later work against its earlier. This adds them to the merge base.
 */
export function shippedAncestor({ git, store, bookkeeping, record: run }: Parts): AncestorFinder {
  return async (tip, base) => {
    const floor = findShipment(store, run.row.id)?.floor;
    const slices = listSlices(store, run.row.id);
    if (floor === undefined || slices.length === 0) return null;
    const ledger = await readLedger({ git, bookkeeping, run, slices, floor }, tip, base);
    const shipped = [...ledger.shipped];
    // A sync may come before Pawl has heard of a merge.
    for (const slice of slices.filter(isOut)) {
      const { head, holds = [] } = slice.snapshot.context.version ?? {};
      if (head && (await holdsAllOf(git, base, head)))
        shipped.push(...changesOf(ledger, slice).filter(({ commit }) => holds.includes(commit)));
    }
    shipped.sort((one, other) => one.order - other.order);
    return shipped.length === 0 ? null : sharedTree(git, ledger, shipped);
  };
}

async function holdsAllOf(git: Git, base: string, head: string): Promise<boolean> {
  if ((await resolveCommit(git, head)) === null) return false;
  const { tree, conflicts } = await mergeCommits(git, base, head);
  return conflicts.length === 0 && tree === (await treeOf(git, base));
}
