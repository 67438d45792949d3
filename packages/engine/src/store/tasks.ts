import { and, count, eq, sql } from "drizzle-orm";
import { snapshotVersion } from "../machines/snapshot.ts";
import { taskState, type TaskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";
import { readable } from "./problems.ts";
import { tasks } from "./schema.ts";
import { prepared, type Store } from "./store.ts";

/** In the plan's order, then those that were dropped from it. */
export function listTasks(store: Store, runId: string, state?: TaskState): Task[] {
  return store.db
    .select()
    .from(tasks)
    .where(and(eq(tasks.runId, runId), state && eq(tasks.state, state)))
    .orderBy(sql`${tasks.position} nulls last`, sql`rowid`)
    .all()
    .map(asTask);
}

export function findTask(store: Store, runId: string, id: string): Task | undefined {
  const row = store.db
    .select()
    .from(tasks)
    .where(and(eq(tasks.runId, runId), eq(tasks.id, id)))
    .get();
  return row && asTask(row);
}

function asTask(row: typeof tasks.$inferSelect): Task {
  const { id, spec, position, snapshot, updatedAt } = readable(row);
  return { id, spec, position, snapshot, updatedAt };
}

/** Of one run, or of the whole host. A state that no task is in is left out. */
export function countTasks(store: Store, runId?: string): Partial<Record<TaskState, number>> {
  const rows = store.db
    .select({ state: tasks.state, tasks: count() })
    .from(tasks)
    .where(runId === undefined ? undefined : eq(tasks.runId, runId))
    .groupBy(tasks.state)
    .all();
  return Object.fromEntries(rows.map((row) => [row.state, row.tasks]));
}

/** How many of the committed ones only have a done mark in their plan. */
export function countTicked(store: Store, runId?: string): number {
  const isTicked = and(
    eq(tasks.state, "committed"),
    sql`${tasks.snapshot} ->> '$.context.commit' is null`,
    runId === undefined ? undefined : eq(tasks.runId, runId),
  );
  return store.db.select({ tasks: count() }).from(tasks).where(isTicked).get()?.tasks ?? 0;
}

export function saveTask(store: Store, runId: string, { id, ...task }: Task): void {
  store.write(() => upsertTask(store).run({ runId, id, ...task, state: taskState(task.snapshot) }));
}

const upsertTask = prepared((db) =>
  db
    .insert(tasks)
    .values({
      runId: sql.placeholder("runId"),
      id: sql.placeholder("id"),
      position: sql.placeholder("position"),
      spec: sql.placeholder("spec"),
      state: sql.placeholder("state"),
      snapshot: sql.placeholder("snapshot"),
      snapshotVersion,
      updatedAt: sql.placeholder("updatedAt"),
    })
    .onConflictDoUpdate({
      target: [tasks.runId, tasks.id],
      set: {
        position: sql`excluded.position`,
        spec: sql`excluded.spec`,
        state: sql`excluded.state`,
        snapshot: sql`excluded.snapshot`,
        snapshotVersion,
        updatedAt: sql`excluded.updated_at`,
      },
    })
    .prepare(),
);
