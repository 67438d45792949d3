import { PawlError } from "@pawl/errors";
import { assertBranchFree } from "../store/ownership.ts";
import { listRuns, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import type { LocatedRun } from "./locate.ts";

const mostTries = 5;

/** What a start was worked out from has changed since. Nothing has been stored or moved. */
export class Overtaken extends PawlError {
  constructor() {
    super(
      "environment",
      "Another process changed the run while this one was preparing it.",
      "Try again. `pawl status` shows how it stands.",
    );
  }
}

/**
 * Call it in the transaction that takes the run. No lock covers the preparation, so a rival may have
 * come and gone, and a cut from before would take its commits off the branch.
 */
export function assertStillFree(store: Store, { row, seen }: LocatedRun, now: number): void {
  assertBranchFree(store, row, now);
  const stamps = (runs: readonly RunRow[]): string =>
    runs
      .flatMap((run) => {
        if (run.branch === row.branch) return stampOf(run);
        return seen.isBranchUnnamed && run.plan === row.plan ? run.id : [];
      })
      .sort()
      .join();
  if (stamps(seen.runs) !== stamps(listRuns(store, row.repository))) throw new Overtaken();
}

/** Prepares and takes a run, from the beginning again if it is overtaken in between. */
export async function despiteRivals<Result>(take: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await take();
    } catch (error) {
      if (!(error instanceof Overtaken) || tries === mostTries) throw error;
    }
  }
}

function stampOf({ id, epoch, state, tip, updatedAt }: RunRow): string {
  return [id, epoch, state, tip, updatedAt].join("/");
}
