import type { Plan } from "@pawl/plan";
import { improvementsIn, improvementSpec } from "../kinds/improvement.ts";
import { explainFailure } from "../machines/failure.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { naming, proseOf, prosePlan, type TaskSource } from "./source.ts";

export type GoalEnding = "complete" | "no-gain";

/** A goal, which the run approaches by one improvement after another. */
export const goalSource: TaskSource = {
  noun: "goal",
  cure: "Write it in a file, as in `pawl run --goal GOAL.md`.",
  read: ({ name, bytes }, known) => naming(name, () => goalPlan(proseOf(bytes, name), known)),
  marks: () => [],
  openEnded: {
    // The agent may have called the goal met with the change that has just landed.
    eventFor: (settled) =>
      improvementsIn(settled).at(-1)?.snapshot.context.work?.tag?.kind === "goal-met"
        ? { type: "task.skipped", by: "goal-met" }
        : null,
    // A goal run may start red, but is not complete while it is.
    ending(tasks, [red], rungs) {
      if (red === undefined || goalEnding(tasks) === "complete")
        return { type: "run.completed", checked: rungs };
      return {
        type: "run.stopped",
        reason: "goal-red",
        message: explainFailure("No try has turned the ladder green.", red),
        cure: `Reword the goal, or give it more tries with \`pawl retry ${improvementsIn(tasks).at(-1)?.id ?? ""}\`.`,
      };
    },
  },
};

export function goalEnding(tasks: readonly Task[]): GoalEnding | null {
  const by = improvementsIn(tasks).at(-1)?.snapshot.context.skippedBy;
  if (by === "goal-met") return "complete";
  return by === "no-gain" ? by : null;
}

/** The improvements so far, and one more unless the last has ended the run. */
function goalPlan(goal: string, known: readonly Task[]): Plan {
  const numberOf = ({ id }: Task): number => Number(id.slice("goal-".length));
  const all = improvementsIn(known);
  const settled = all.filter(isSettled);
  const open = all.filter((task) => !isSettled(task)).map(numberOf);
  const lastNumber = Math.max(0, ...all.map(numberOf));
  const last = settled.find((task) => numberOf(task) === lastNumber);
  const isOver = last?.spec.description === goal && last.snapshot.value === "skipped";
  const next = open.length > 0 || isOver ? open : [lastNumber + 1];
  return prosePlan("goal", [
    ...settled.map(({ spec }) => spec),
    ...next.map((number) => improvementSpec(goal, `goal-${number}`)),
  ]);
}
