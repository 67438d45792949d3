import type { Plan } from "@pawl/plan";
import { digest } from "../digest.ts";
import type { Tag } from "../prompt/tag.ts";
import { isSettled, type Task, type TaskSpec } from "../machines/task.ts";

export type GoalEnding = "complete" | "no-gain";

/** A goal as a plan: the improvements so far, and one more unless the last has ended the run. */
export function goalPlan(goal: string, known: readonly Task[]): Plan {
  const settled = known.filter((task) => task.spec.improves && isSettled(task));
  const lastNumber = Math.max(0, ...known.map(numberOf));
  const open = known.filter((task) => task.spec.improves && !isSettled(task)).map(numberOf);
  const last = settled.find((task) => numberOf(task) === lastNumber);
  const isOver = last?.spec.description === goal && last.snapshot.value === "skipped";
  const next = open.length > 0 || isOver ? open : [lastNumber + 1];
  return {
    format: "goal",
    tasks: [...settled.map(({ spec }) => spec), ...next.map((number) => improvement(goal, number))],
    warnings: [],
    branchName: null,
    context: "",
    verify: [],
    declaresDependencies: false,
  };
}

export function goalEnding(tasks: readonly Task[]): GoalEnding | null {
  const by = tasks.findLast(({ spec }) => spec.improves)?.snapshot.context.skippedBy;
  if (by === "goal-met") return "complete";
  return by === "no-gain" ? by : null;
}

/** Only a goal can be met by saying so, and no improvement changes nothing. */
export function tagFor({ improves }: TaskSpec, tag: Tag | null): Tag | null {
  if (!improves) return tag;
  if (tag?.kind === "complete") return { ...tag, kind: "goal-met" };
  return tag?.kind === "no-change" ? null : tag;
}

function numberOf({ id, spec }: Task): number {
  return spec.improves ? Number(id.slice("goal-".length)) : 0;
}

function improvement(goal: string, number: number): TaskSpec {
  const id = `goal-${number}`;
  return {
    id,
    idDeclared: true,
    hash: digest([goal, id], 12),
    title: "Make one improvement",
    description: goal,
    acceptanceCriteria: [],
    details: "",
    done: false,
    dependsOn: [],
    priority: null,
    verify: [],
    improves: true,
    covers: [],
  };
}
