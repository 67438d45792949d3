import { PawlError } from "@pawl/errors";
import { shortList } from "@pawl/process";
import { isSettled, type Task } from "../machines/task.ts";
import type { Scope } from "../store/stored.ts";
import { chooseSample } from "./sample.ts";
import { outOfTheWay } from "./schedule.ts";

/** The tasks that `--only` or `--sample` has chosen. Null if the whole plan is meant. */
export function scopeOf(
  tasks: readonly Task[],
  { only = [], sample }: { only?: readonly string[]; sample?: number },
): Scope | null {
  if (sample !== undefined && only.length > 0)
    throw new PawlError(
      "usage",
      "--sample and --only both choose the tasks.",
      "Give one of the two.",
    );
  if (sample !== undefined && !(Number.isInteger(sample) && sample > 0))
    throw new PawlError("usage", "A sample needs a task.", "Give --sample 1 or more.");
  if (sample !== undefined) return { tasks: chooseSample(tasks, sample), isSample: true };
  if (only.length === 0) return null;

  const byId = new Map(tasks.map((task) => [task.id, task]));
  const cleared = outOfTheWay(tasks);
  for (const id of only) {
    const task = byId.get(id);
    if (!task)
      throw new PawlError(
        "usage",
        `There is no task ${JSON.stringify(id)}.`,
        "`pawl tasks` lists them.",
      );
    const isMissing = (needed: string): boolean => !only.includes(needed) && !cleared.has(needed);
    const missing = isSettled(task) ? [] : task.spec.dependsOn.filter(isMissing);
    if (missing.length > 0) {
      const message = `${id} waits for ${shortList(missing, 5)}.`;
      throw new PawlError("usage", message, "Give an --only for each of those too, or skip them.");
    }
  }
  return { tasks: [...only], isSample: false };
}
