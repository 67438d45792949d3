import { randomUUID } from "node:crypto";
import {
  closingLines,
  findTask,
  readStatus,
  statusOf,
  type Persistence,
  type RunRow,
  type Store,
} from "@pawl/engine";
import { trackerQueryOf, type Clock } from "@pawl/engine/ports";
import { dropProvisional, insertDelivery, isWaiting } from "../store/outbox.ts";
import { newsOf, newsOfSlice } from "./news.ts";

/** A blocked task often ends its run a moment later, and that is one piece of news, not two. */
const graceMs = 5000;

/** Puts a run's news in the outbox, once for each of its hooks. */
export function announcer(store: Store, clock: Clock): Persistence["announce"] {
  return ({ row, tasks }, blockedId) => {
    if (row.hooks.length === 0) return;
    const run = statusOf(store, row, tasks);
    const blocked = run.tasks.find(({ id }) => id === blockedId);
    const news = newsOf(run, clock(), blocked);
    const provisional = blockedId !== undefined;
    const dueAt = clock() + (provisional ? graceMs : 0);
    if (run.state === "blocked") dropProvisional(store, row.id);
    for (const hook of row.hooks) {
      const id = `msg_${randomUUID()}`;
      insertDelivery(store, { id, runId: row.id, hook, news, provisional, tries: 0, dueAt });
    }
  };
}

export function announceSlice({ store, clock }: Persistence, row: RunRow, sliceId: string): void {
  if (row.hooks.length === 0) return;
  const news = newsOfSlice(readStatus(store, row, clock()), clock(), sliceId);
  for (const hook of row.hooks) {
    const delivery = { id: `msg_${randomUUID()}`, runId: row.id, hook, news, provisional: false };
    insertDelivery(store, { ...delivery, tries: 0, dueAt: clock() });
  }
}

/** So that the steps of a quick task make one edit of its comment. */
const settleMs = 1000;

/** Has the comment on a task's issue brought up to date. */
export function taskAnnouncer(store: Store, clock: Clock): Persistence["announceTask"] {
  return ({ id: runId, plan }, issue) => {
    if (!trackerQueryOf(plan) || isWaiting(store, runId, { issue })) return;
    // A task that Pawl or the user has added is no issue.
    const task = findTask(store, runId, issue);
    if (task && closingLines([task]) === "") return;
    const delivery = { id: `msg_${randomUUID()}`, runId, hook: { issue }, news: {} };
    insertDelivery(store, { ...delivery, provisional: false, tries: 0, dueAt: clock() + settleMs });
  };
}
