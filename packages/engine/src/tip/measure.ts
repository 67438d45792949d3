import { metricLine, numberIn } from "../machines/metric.ts";
import type { Task } from "../machines/task.ts";
import type { TipParts } from "./parts.ts";

type Parts = Pick<TipParts, "record" | "settings" | "tools" | "ladder" | "watch">;

/** The metric's value on a commit of the branch. It is measured once, and then stored. */
export async function measure(
  { record, settings, tools, ladder, watch }: Parts,
  commit: string,
  isGreen: boolean,
): Promise<number | null> {
  if (settings.metric === null) return null;
  const { command, maximize } = settings.metric;
  const known = record.row.snapshot.context.metric;
  if (known?.commit === commit && known.command === command && known.maximize === maximize)
    return known.value;

  let value: number | null = null;
  // A wrong solution is easily the fastest, so a red tip sets no record.
  if (isGreen) {
    const climbed = await ladder.climb(commit, watch, { rungs: tools.metricRungs() });
    if (climbed.kind === "interrupted") return null;
    if (climbed.kind === "green") value = numberIn(metricLine(climbed.checks));
    if (value === null) {
      const what = "so the first green change on which it does sets the value to beat.";
      record.notice("warning", `The metric gives no number on ${commit.slice(0, 7)}, ${what}`);
    }
  }
  record.sendToRun({ type: "run.measured", command, maximize, commit, task: null, value });
  return value;
}

/** Stores the value that a task's own checks have measured on the commit that it landed as. */
export function keepMeasurement({ record, settings }: Parts, task: Task, commit: string): void {
  const value = numberIn(metricLine(task.snapshot.context.checks));
  if (settings.metric === null || value === null) return;
  const { command, maximize } = settings.metric;
  record.sendToRun({ type: "run.measured", command, maximize, commit, task: task.id, value });
}
