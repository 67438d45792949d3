import { runIntent } from "../machines/run-machine.ts";
import { isKnownAlive } from "../store/holder.ts";
import { hasLiveOwner, releaseRun, takeEpoch } from "../store/ownership.ts";
import { RunRecord, type Persistence } from "../store/record.ts";
import { findRun } from "../store/runs.ts";
import { endRun } from "./ending.ts";

/**
 * Changes a run that nobody is driving, and says whether that was so. The run is taken and given
 * back within one transaction, so a `pawl run` never meets this owner.
 */
export function withUnownedRun(
  persistence: Persistence,
  runId: string,
  change: (record: RunRecord) => void,
): boolean {
  const { store, clock } = persistence;
  return store.write(() => {
    const row = findRun(store, runId);
    // Taking the run from an owner that is merely suspended would end it. Only `pawl run` does that.
    if (!row || hasLiveOwner(row, clock()) || (row.owner && isKnownAlive(row.owner))) return false;
    const record = new RunRecord(persistence, takeEpoch(store, row, clock()));
    if (runIntent(row.snapshot) !== null)
      endRun(record, { type: "run.stopped", reason: "crashed" });
    change(record);
    releaseRun(store, record.row);
    return true;
  });
}
