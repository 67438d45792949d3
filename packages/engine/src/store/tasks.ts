import { eq, sql } from "drizzle-orm";
import { snapshotVersion } from "../snapshot.ts";
import { taskState } from "../task/machine.ts";
import type { Task } from "../task/task.ts";
import { readable } from "./problems.ts";
import { tasks } from "./schema.ts";
import type { Store } from "./store.ts";

/** In the plan's order, then those that were dropped from it. */
export function listTasks(store: Store, runId: string): Task[] {
  return store.db
    .select()
    .from(tasks)
    .where(eq(tasks.runId, runId))
    .orderBy(sql`${tasks.position} nulls last`)
    .all()
    .map(readable)
    .map(({ id, spec, position, snapshot, updatedAt }) => ({
      id,
      spec,
      position,
      snapshot,
      updatedAt,
    }));
}

export function saveTask(store: Store, runId: string, { id, ...task }: Task): void {
  const values = { ...task, state: taskState(task.snapshot), snapshotVersion };
  store.write(() =>
    store.db
      .insert(tasks)
      .values({ runId, id, ...values })
      .onConflictDoUpdate({ target: [tasks.runId, tasks.id], set: values })
      .run(),
  );
}
