import type { RunEvent } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import type { RunRecord } from "../store/record.ts";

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
