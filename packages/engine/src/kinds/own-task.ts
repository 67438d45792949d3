import { digest } from "@pawl/process";
import type { Task, TaskSpec } from "../machines/task.ts";
import type { RunView } from "../store/record.ts";
import type { TaskKind } from "./kind.ts";

/** What the tasks that Pawl adds have in common. */
export const ownTask = {
  inPlan: false,
  mendsTip: true,
  runsAlone: true,
  facesAllRungs: true,
  takesCodemod: false,
  commitType: "fix",
} satisfies Partial<TaskKind>;

/** A spec with the next free id, which comes before all tasks of the plan. */
export function ownSpec(
  { row, tasks }: RunView,
  prefix: string,
  wording: Pick<TaskSpec, "title" | "description" | "acceptanceCriteria"> & Partial<TaskSpec>,
): TaskSpec & { repair: true } {
  const id = freeId(tasks, `${prefix}-`);
  return {
    ...newSpec(id, digest([row.id, row.tip ?? row.baseCommit, id], 12)),
    priority: Number.MIN_SAFE_INTEGER,
    repair: true,
    ...wording,
  };
}

/** The fields that say nothing about a task which no plan has worded. */
export function newSpec(id: string, hash: string): Omit<TaskSpec, "title" | "description"> {
  const empty = { acceptanceCriteria: [], details: "", dependsOn: [], priority: null, verify: [] };
  return { id, idDeclared: true, hash, done: false, ...empty };
}

export function freeId(tasks: readonly Task[], prefix: string): string {
  const taken = new Set(tasks.map(({ id }) => id));
  let number = 1;
  while (taken.has(prefix + number)) number++;
  return prefix + number;
}
