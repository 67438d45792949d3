import type { LiveProgress, LoggedEvent } from "../machines/run-events.ts";
import type { Clock } from "../ports/clock.ts";
import type { HoldUp, Report, Watch } from "../ports/runner.ts";
import type { RunRecord } from "../store/record.ts";

const holdUps = new Set<string>([
  "no-worker",
  "no-temporal",
  "no-server",
] satisfies HoldUp["reason"][]);

export interface RunListener {
  onEvent?: (event: LoggedEvent) => void;
  onProgress?: (progress: LiveProgress) => void;
}

/** Follows a call of the runner: for a task, or with null for the tip. By default it ends with the run. */
export function watcher(
  record: RunRecord,
  clock: Clock,
  listener: RunListener,
  runSignal: AbortSignal,
): (taskId: string | null, signal?: AbortSignal) => Watch {
  return (taskId, signal = runSignal) => ({
    signal,
    onProgress(progress) {
      const at = new Date(clock()).toISOString();
      listener.onProgress?.({ ...progress, at, runId: record.id, taskId });
    },
    onReport: (report) => storeReport(record, report),
  });
}

/** Stores what the runner reports about the run. A wait for workers does not replace another wait in its status. */
function storeReport(record: RunRecord, report: Report): void {
  if (report.type === "warning") return record.notice("warning", report.message);
  const { waiting } = record.row.snapshot.context;
  if (report.type !== "held-up" || (waiting && !holdUps.has(waiting.reason))) return;
  if (report.holdUp?.message === waiting?.message) return;
  record.sendToRun(
    report.holdUp
      ? { type: "run.waiting", ...report.holdUp, agent: null, until: null }
      : { type: "run.continued" },
  );
}
