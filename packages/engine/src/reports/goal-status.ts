import type { RunRow } from "../store/runs.ts";
import type { Task } from "../machines/task.ts";
import { goalEnding, type GoalEnding } from "../sources/goal.ts";
import type { Measured } from "../machines/metric.ts";

export interface GoalStatus {
  metric: Pick<Measured, "command" | "maximize" | "course"> | null;
  /** Whether the agent said that it is complete, or its tries brought no gain. Null until then. */
  ending: GoalEnding | null;
  /** The rungs that the tip passed when the run was last complete. */
  checked: string[];
}

export function goalStatusOf(
  { mode, snapshot }: RunRow,
  tasks: readonly Task[],
): GoalStatus | null {
  if (mode !== "goal") return null;
  const { metric, checked } = snapshot.context;
  return {
    metric: metric && { command: metric.command, maximize: metric.maximize, course: metric.course },
    ending: goalEnding(tasks),
    checked,
  };
}
