import type { Clock } from "../ports/clock.ts";
import { isKnownAlive } from "../store/holder.ts";
import { findRun } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { endRun } from "./ending.ts";
import { runIntent } from "../machines/run-machine.ts";
import { hasLiveOwner, releaseRun, takeEpoch } from "../store/ownership.ts";
import { RunRecord } from "../store/record.ts";

/**
 * Changes a run that nobody is driving, and says whether that was so. The run is taken and given
 * back within one transaction, so a `pawl run` never meets this owner.
 */
export function withUnownedRun(
  store: Store,
  clock: Clock,
  runId: string,
  change: (record: RunRecord) => void,
): boolean {
  return store.write(() => {
    const row = findRun(store, runId);
    // Taking the run from an owner that is merely suspended would end it. Only `pawl run` does that.
    if (!row || hasLiveOwner(row, clock()) || (row.owner && isKnownAlive(row.owner))) return false;
    const record = new RunRecord(store, clock, takeEpoch(store, row, clock()), () => {});
    if (runIntent(row.snapshot) !== null)
      endRun(record, { type: "run.stopped", reason: "crashed" });
    change(record);
    releaseRun(store, record.row);
    return true;
  });
}
