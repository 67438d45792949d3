import type { HoldUp, Report } from "../ports/runner.ts";
import type { RunRecord } from "../store/record.ts";

const holdUps = new Set<string>([
  "no-worker",
  "no-temporal",
  "no-server",
] satisfies HoldUp["reason"][]);

/** Stores what the runner reports about the run. Whatever else the run waits for comes first. */
export function storeReport(record: RunRecord, report: Report): void {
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
