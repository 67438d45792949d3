import type { Plan } from "@pawl/plan";
import { kindOf } from "../kinds/kind-of.ts";
import type { Task } from "../machines/task.ts";

export interface Identity {
  id: string;
  hash: string;
}

/**
 * Whether a plan is the one whose tasks have landed. Ids prove nothing, since a new plan in the
 * old file starts at the same first id; nor does one chore that both plans end with.
 */
export function continues(landed: readonly Identity[], tasks: readonly Identity[]): boolean {
  const hashes = new Set(tasks.map(({ hash }) => hash));
  const kept = landed.filter(({ hash }) => hashes.has(hash)).length;
  return kept > 0 && kept >= rewritten(landed, tasks).length;
}

/** The landed tasks whose id stands for something else now. */
export function rewritten<Landed extends Identity>(
  landed: readonly Landed[],
  tasks: readonly Identity[],
): Landed[] {
  const hashes = new Set(tasks.map(({ hash }) => hash));
  const ids = new Set(tasks.map(({ id }) => id));
  return landed.filter(({ id, hash }) => ids.has(id) && !hashes.has(hash));
}

/** Whether the file holds another plan than the one that a run has landed tasks of. */
export function isReplaced(tasks: readonly Task[], plan: Plan): boolean {
  const landed = landedSpecs(tasks);
  if (landed.length === 0 || continues(landed, plan.tasks)) return false;
  // Some people delete what is done. The tasks that are left still need that work under them.
  const hashes = new Map(plan.tasks.map(({ id, hash }) => [id, hash]));
  const pruned =
    rewritten(landed, plan.tasks).length === 0 &&
    tasks.some(({ id, spec }) => hashes.get(id) === spec.hash);
  return !pruned;
}

export function landedSpecs(tasks: readonly Task[]): Task["spec"][] {
  return tasks
    .filter((task) => task.snapshot.context.commit !== null && kindOf(task.spec).inPlan)
    .map((task) => task.spec);
}
