import { randomUUID } from "node:crypto";
import { statusOf } from "../reports/status.ts";
import { dropProvisional, insertDelivery } from "../store/outbox.ts";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import type { Task } from "../machines/task.ts";
import { newsOf } from "./news.ts";

/** A blocked task often ends its run a moment later, and that is one piece of news, not two. */
const graceMs = 5000;

/** Fills the outbox. Call it in the transaction that stores the event, so that neither is without the other. */
export function announce(
  store: Store,
  row: RunRow,
  tasks: readonly Task[],
  now: number,
  blockedId?: string,
): void {
  if (row.hooks.length === 0) return;
  const run = statusOf(store, row, tasks);
  const news = newsOf(
    run,
    now,
    run.tasks.find(({ id }) => id === blockedId),
  );
  const provisional = blockedId !== undefined;
  if (run.state === "blocked") dropProvisional(store, row.id);
  for (const hook of row.hooks) {
    const dueAt = now + (provisional ? graceMs : 0);
    insertDelivery(store, {
      id: `msg_${randomUUID()}`,
      runId: row.id,
      hook,
      news,
      provisional,
      tries: 0,
      dueAt,
    });
  }
}
