import { taskState } from "../machines/task-machine.ts";
import { inPlanOrder, type Task } from "../machines/task.ts";
import { outOfTheWay } from "./schedule.ts";

/**
 * The ids of up to `size` tasks that can start now, in the plan's order. Neighbours in a plan are
 * alike, so the ready tasks are cut into equal stretches, and each gives its middle one.
 */
export function chooseSample(tasks: readonly Task[], size: number): string[] {
  const settled = outOfTheWay(tasks);
  const ready = inPlanOrder(
    tasks.filter(
      ({ position, snapshot, spec }) =>
        position !== null &&
        taskState(snapshot) === "pending" &&
        spec.dependsOn.every((id) => settled.has(id)),
    ),
  );
  const count = Math.min(size, ready.length);
  return Array.from({ length: count }, (_, stretch) =>
    Math.floor(((stretch + 0.5) * ready.length) / count),
  ).flatMap((index) => ready[index]?.id ?? []);
}
