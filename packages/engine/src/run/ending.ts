import type { RunEvent } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import { isKnownAlive } from "../store/holder.ts";
import { hasLiveOwner, releaseRun, takeEpoch } from "../store/ownership.ts";
import { RunRecord, type Persistence } from "../store/record.ts";
import { findRun } from "../store/runs.ts";

/** Brings a running run to rest. If the user has been told that it will be cancelled or paused, it is, whatever else ended it. */
export function endRun(record: RunRecord, event: RunEvent): void {
  const intent = runIntent(record.row.snapshot);
  const stop = event.type === "run.stopped" ? event : null;
  // A server takes up again what was cut short.
  const wouldGoOn =
    record.row.handover !== null && (stop?.reason === "interrupted" || stop?.reason === "crashed");
  record.write(() => {
    if (intent === "cancelling") {
      if (stop?.message) record.notice("warning", stop.message);
      withdrawChanges(record);
      record.sendToRun({ type: "run.cancelled" });
    } else {
      record.sendToRun(intent === "pausing" && wouldGoOn ? { type: "run.paused" } : event);
    }
  });
}

/** Tasks that are being verified become pending. They keep their changes, so no agent is paid again. */
export function withdrawChanges(record: RunRecord): void {
  for (const { id } of record.tasks) record.send(id, { type: "change.withdrawn" });
}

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

/** A run that had come to rest has something to do again. */
export function reopen(record: RunRecord): void {
  const { handover, state: resting } = record.row;
  if (handover && (resting === "blocked" || resting === "complete")) {
    record.sendToRun({ type: "run.queued" });
  } else if (
    resting !== "queued" &&
    runIntent(record.row.snapshot) === null &&
    !record.tasks.some((other) => other.snapshot.context.blocked)
  ) {
    record.sendToRun({ type: "run.stopped", reason: "steered" });
  }
}
