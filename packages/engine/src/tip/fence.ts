import { GitError, publish, resolve, updateRefs, writeBlob, type Repository } from "@pawl/git";
import { LostOwnership, renewLease } from "../store/ownership.ts";
import type { Persistence } from "../store/record.ts";
import { findRun, type RunRow } from "../store/runs.ts";

/** The epoch keeps an earlier owner out of the database. This ref keeps it off the branch too. */
export interface Fence {
  /** Put it in every transaction that moves the branch. */
  check: { ref: string; verify: string };
  assertHeld(): Promise<void>;
}

export async function takeFence(
  { store, clock }: Pick<Persistence, "store" | "clock">,
  repository: Repository,
  row: RunRow,
): Promise<Fence> {
  const { git } = repository;
  const ref = `refs/pawl/${row.id}/owner`;
  const token = await writeBlob(git, JSON.stringify([row.epoch, row.owner]));
  const assertHeld = async (): Promise<void> => {
    if (findRun(store, row.id)?.epoch !== row.epoch || (await resolve(git, ref)) !== token)
      throw new LostOwnership(row.id);
  };
  for (;;) {
    // In this order, an owner that froze here cannot overwrite the ref of the one that came after.
    const from = await resolve(git, ref);
    renewLease(store, row, clock());
    try {
      await publish(repository, token, () =>
        updateRefs(git, "own the run", [{ ref, to: token, from }]),
      );
      return { check: { ref, verify: token }, assertHeld };
    } catch (error) {
      if (!(error instanceof GitError) || (await resolve(git, ref)) === from) throw error;
    }
  }
}
