import { climbCommit } from "../ladder/climb-commit.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Check } from "../machines/task-events.ts";
import type { Failure } from "../machines/failure.ts";
import type { Task } from "../machines/task.ts";
import { metricFailure, numberIn } from "../machines/metric.ts";

/** The value that a change on this tip has to beat. The tip's ladder must have been climbed. */
export async function bestOn(run: ActiveRun, commit: string): Promise<number | null> {
  const { record, settings, tools } = run;
  if (settings.metric === null) return null;
  const { command, maximize } = settings.metric;
  const known = record.row.snapshot.context.metric;
  if (known?.commit === commit && known.command === command && known.maximize === maximize)
    return known.value;

  let value: number | null = null;
  // A wrong solution is easily the fastest, so a red tip sets no record.
  if (run.climbed?.failures.length === 0) {
    const verdict = await climbCommit(run, commit, tools.metricRungs());
    if (verdict.kind === "interrupted") return null;
    if (verdict.kind === "green") value = numberIn(lineOf(verdict.checks));
    if (value === null) {
      const what = "so the first green change on which it does sets the value to beat.";
      record.notice("warning", `The metric gives no number on ${commit.slice(0, 7)}, ${what}`);
    }
  }
  record.sendToRun({ type: "run.measured", command, maximize, commit, task: null, value });
  return value;
}

export async function lackOfGain(
  run: ActiveRun,
  { spec, snapshot }: Task,
  parent: string,
): Promise<Failure | null> {
  const { metric } = run.settings;
  if (metric === null || !spec.improves) return null;
  return metricFailure(metric, await bestOn(run, parent), lineOf(snapshot.context.checks));
}

export function keepMetric({ record, settings }: ActiveRun, task: Task, commit: string): void {
  const value = numberIn(lineOf(task.snapshot.context.checks));
  if (settings.metric === null || value === null) return;
  const { command, maximize } = settings.metric;
  record.sendToRun({ type: "run.measured", command, maximize, commit, task: task.id, value });
}

function lineOf(checks: readonly Check[]): string {
  return checks.findLast(({ lastLine }) => lastLine !== undefined)?.lastLine ?? "";
}
