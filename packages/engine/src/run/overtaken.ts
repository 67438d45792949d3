import { PawlError } from "@pawl/errors";
import { BranchTaken, hasLiveOwner } from "../store/ownership.ts";
import { isAsSeen, listRuns, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import type { PreparedRun } from "./prepared-run.ts";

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
 * Call it in the transaction that takes the run. No lock covers the preparation, so another process may
 * have worked on the branch meanwhile, and a cut from before that would take its commits off again.
 */
export function assertStillFree(store: Store, { row, seen }: PreparedRun, now: number): void {
  const runs = listRuns(store, row.repository);
  const isOnBranch = ({ branch }: RunRow): boolean => branch === row.branch;
  const holder = runs
    .filter(isOnBranch)
    .find((run) => hasLiveOwner(run, now) || (run.state === "queued" && run.id !== row.id));
  if (holder) throw new BranchTaken(holder);

  const isNewRival = (run: RunRow): boolean =>
    (isOnBranch(run) || (seen.isBranchUnnamed && run.plan === row.plan)) &&
    !seen.runs.some(({ id }) => id === run.id);
  const hasChanged = seen.runs.some((run) => isOnBranch(run) && !isAsSeen(store, run));
  if (hasChanged || runs.some(isNewRival)) throw new Overtaken();
}

/** Prepares and takes a run, from the beginning again if it is overtaken in between. */
export async function retryIfOvertaken<Result>(take: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await take();
    } catch (error) {
      if (!(error instanceof Overtaken) || tries === mostTries) throw error;
    }
  }
}
