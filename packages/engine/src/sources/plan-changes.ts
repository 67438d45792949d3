import { isDeepStrictEqual } from "node:util";
import type { Plan } from "@pawl/plan";
import { kindOf } from "../kinds/kind-of.ts";
import { owedEffect } from "../machines/effect.ts";
import { advance, initialSnapshot } from "../machines/snapshot.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import { taskMachine } from "../machines/task-machine.ts";
import { inPlanOrder, type Task, type TaskChange } from "../machines/task.ts";

/** `landed` has the commits of tasks that were found on the branch; null for a mark alone. */
export function planChanges(
  tasks: readonly Task[],
  plan: Plan,
  landed: ReadonlyMap<string, string | null>,
  now: number,
): TaskChange[] {
  const known = new Map(tasks.map((task) => [task.id, task]));
  const untouched = initialSnapshot(taskMachine);
  const changes: TaskChange[] = [];

  for (const [position, read] of plan.tasks.entries()) {
    const old = known.get(read.id);
    known.delete(read.id);
    const done = read.done || landed.has(read.id);
    // A task that is landing was verified as it was worded then, and may be on the branch already.
    const frozen =
      old && (old.snapshot.context.commit || owedEffect(old.snapshot)?.kind === "land");
    const spec = frozen ? old.spec : read;
    const same = old?.position === position && isDeepStrictEqual(old.spec, spec);

    const events: TaskEvent[] = [];
    const restored = old && (old.position === null || (old.spec.done && !done));
    if (restored) events.push({ type: "task.restored" });
    if (old && old.spec.hash !== spec.hash) {
      // Rewording a blocked task counts as answering it.
      const { blocked } = old.snapshot.context;
      events.push(blocked ? { type: "task.retried", advice: null } : { type: "change.discarded" });
    }
    if (done && (restored || old?.snapshot.value !== "committed")) {
      events.push({ type: "task.found-done", commit: landed.get(read.id) ?? null });
    }
    if (same && events.length === 0) continue;
    const { snapshot = untouched, updatedAt = now } = old ?? {};
    changes.push({ task: { id: read.id, spec, position, snapshot, updatedAt }, events });
  }

  for (const task of known.values()) {
    if (!kindOf(task.spec).inPlan) continue;
    const skip: TaskEvent = { type: "task.skipped", by: "plan" };
    if (task.position === null && advance(taskMachine, task.snapshot, skip) === null) continue;
    changes.push({ task: { ...task, position: null }, events: [skip] });
  }
  return changes;
}

/** The tasks as they will be, for looking ahead without storing anything. */
export function afterChanges(tasks: readonly Task[], changes: readonly TaskChange[]): Task[] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  for (const { task, events } of changes) {
    const snapshot = events.reduce(
      (before, event) => advance(taskMachine, before, event) ?? before,
      task.snapshot,
    );
    byId.set(task.id, { ...task, snapshot });
  }
  return inPlanOrder(byId.values());
}
