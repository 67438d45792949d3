import { and, eq, inArray, max, sql } from "drizzle-orm";
import type { Blocked, TaskEvent } from "../machines/task-events.ts";
import type { TaskSpec } from "../machines/task.ts";
import { readable } from "./problems.ts";
import { events, tasks } from "./schema.ts";
import type { Store } from "./store.ts";

const resultTypes = ["attempt.worked", "candidate.failed"] as const;

export interface BlockedTask {
  spec: TaskSpec;
  blocked: Blocked;
  /** The last event that can say why an attempt did not land. */
  result: Extract<TaskEvent, { type: (typeof resultTypes)[number] }> | null;
}

/** In the plan's order. Notes and earlier attempts are most of the bytes, and stay in the database. */
export function listBlockedTasks(store: Store, runId: string): BlockedTask[] {
  const isBlocked = and(eq(tasks.runId, runId), eq(tasks.state, "blocked"));
  const rows = store.db
    .select({
      id: tasks.id,
      spec: tasks.spec,
      snapshotVersion: tasks.snapshotVersion,
      blocked: sql<string>`json_extract(${tasks.snapshot}, '$.context.blocked')`,
    })
    .from(tasks)
    .where(isBlocked)
    .orderBy(sql`${tasks.position} nulls last`)
    .all();

  const ofBlocked = inArray(
    events.taskId,
    store.db.select({ id: tasks.id }).from(tasks).where(isBlocked),
  );
  const last = store.db
    .select({ id: max(events.id) })
    .from(events)
    .where(and(eq(events.runId, runId), inArray(events.type, resultTypes), ofBlocked))
    .groupBy(events.taskId);
  const results = store.db
    .select({ taskId: events.taskId, type: events.type, data: events.data })
    .from(events)
    .where(inArray(events.id, last))
    .all();
  const byTask = new Map(results.map(({ taskId, type, data }) => [taskId, { type, ...data }]));

  return rows.map(readable).map(({ id, spec, blocked }) => ({
    spec,
    blocked: JSON.parse(blocked) as Blocked,
    result: (byTask.get(id) ?? null) as BlockedTask["result"],
  }));
}
