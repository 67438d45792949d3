import { and, eq, gt, max, sql } from "drizzle-orm";
import type { EventBody, LoggedEvent } from "../machines/run-events.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import type { TrainStep } from "../machines/task-machine.ts";
import { events } from "./schema.ts";
import { prepared, type Store } from "./store.ts";

export function appendEvent(store: Store, runId: string, at: number, body: EventBody): LoggedEvent {
  const { type, ...data } = body;
  const taskId = "taskId" in body ? body.taskId : null;
  return toEvent(store.write(() => insertEvent(store).get({ runId, taskId, type, data, at })));
}

const insertEvent = prepared((db) =>
  db
    .insert(events)
    .values({
      runId: sql.placeholder("runId"),
      taskId: sql.placeholder("taskId"),
      type: sql.placeholder("type"),
      data: sql.placeholder("data"),
      at: sql.placeholder("at"),
    })
    .returning()
    .prepare(),
);

export function listEvents(
  store: Store,
  runId: string,
  filter: { taskId?: string; type?: EventBody["type"]; after?: number; limit?: number } = {},
): LoggedEvent[] {
  const { taskId, type, after = 0, limit = 2 ** 31 } = filter;
  const ofTask = taskId === undefined ? undefined : eq(events.taskId, taskId);
  const ofType = type === undefined ? undefined : eq(events.type, type);
  return store.db
    .select()
    .from(events)
    .where(and(eq(events.runId, runId), gt(events.id, after), ofTask, ofType))
    .orderBy(events.id)
    .limit(limit)
    .all()
    .map(toEvent);
}

export function lastEventId(store: Store): number {
  const last = store.db.select({ id: max(events.id) }).from(events);
  return last.get()?.id ?? 0;
}

/** The runs that have events after that one, each with its last. */
export function runsWithEvents(store: Store, after: number): { runId: string; id: number }[] {
  const news = store.db
    .select({ runId: events.runId, id: events.id })
    .from(events)
    .where(gt(events.id, after))
    .orderBy(events.id);
  return [...new Map(news.all().map((event) => [event.runId, event])).values()];
}

function toEvent({ id, at, runId, type, data }: typeof events.$inferSelect): LoggedEvent {
  const event = { id, at: new Date(at).toISOString(), runId, type, ...data } as LoggedEvent;
  if ("state" in event && event.state === "verifying") event.step ??= stepAfter(event);
  return event;
}

/** Pawl 0.1.0 stored no step with an event, so this is as much as the event itself tells. */
function stepAfter(event: TaskEvent): TrainStep {
  if (event.type === "candidate.checked")
    return event.red ? "red" : event.review ? "reviewing" : "green";
  const steps: Partial<Record<TaskEvent["type"], TrainStep>> = {
    "candidate.built": "checking",
    "change.approved": "green",
    "candidate.passed": "landing",
  };
  return steps[event.type] ?? "queued";
}
