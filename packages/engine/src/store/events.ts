import { and, eq, gt } from "drizzle-orm";
import type { EventBody, LoggedEvent } from "../run/events.ts";
import { events } from "./schema.ts";
import type { Store } from "./store.ts";

export function appendEvent(store: Store, runId: string, at: number, body: EventBody): LoggedEvent {
  const { type, ...data } = body;
  const taskId = "taskId" in body ? body.taskId : null;
  const row = store.write(() =>
    store.db.insert(events).values({ runId, taskId, type, data, at }).returning().get(),
  );
  return toEvent(row);
}

export function listEvents(
  store: Store,
  runId: string,
  { taskId, after = 0 }: { taskId?: string; after?: number } = {},
): LoggedEvent[] {
  const ofTask = taskId === undefined ? undefined : eq(events.taskId, taskId);
  return store.db
    .select()
    .from(events)
    .where(and(eq(events.runId, runId), gt(events.id, after), ofTask))
    .orderBy(events.id)
    .all()
    .map(toEvent);
}

function toEvent({ id, at, runId, type, data }: typeof events.$inferSelect): LoggedEvent {
  return { id, at: new Date(at).toISOString(), runId, type, ...data } as LoggedEvent;
}
