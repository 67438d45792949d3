import type { RunStatus } from "@pawl/host";
import { bold, dim, type Line } from "./line.ts";

const MOST_VALUES = 8;

const ENDINGS = {
  complete: "That no further improvement is possible is the model's opinion, and was not checked.",
  "no-gain": "Its last tries brought no gain. That does not show that none is possible.",
};

/** How far a goal run has come, and how much of that is known. */
export function goalLines({ goal, state, tasks }: RunStatus): Line[] {
  if (goal === null) return [];
  const lines: Line[] = [];
  const values = goal.metric?.course.map(({ value }) => String(value)) ?? [];
  if (values.length > 0) {
    const shown =
      values.length > MOST_VALUES ? [values[0], "…", ...values.slice(2 - MOST_VALUES)] : values;
    const better = goal.metric?.maximize ? "higher" : "lower";
    lines.push(["Metric: ", bold(shown.join(" → ")), dim(` (${better} is better)`)]);
  }
  if (state !== "complete") return lines;
  lines.push([`Checked on the tip: ${goal.checked.join(", ") || "nothing"}.`]);
  return [
    ...lines,
    [goal.ending ? ENDINGS[goal.ending] : "It ended because its open task was skipped."],
    [
      dim(
        `To go on, edit the goal or retry ${tasks.findLast(({ state: each }) => each === "skipped")?.id ?? "its last task"}.`,
      ),
    ],
  ];
}
