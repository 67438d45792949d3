import type { Store } from "@pawl/engine";
import { and, count, eq, lte } from "drizzle-orm";
import { outbox } from "./schema.ts";

export type Delivery = typeof outbox.$inferSelect;

export function insertDelivery(store: Store, row: Delivery): void {
  store.run(store.db.insert(outbox).values(row));
}

export function dropProvisional(store: Store, runId: string): void {
  const untried = and(eq(outbox.runId, runId), eq(outbox.provisional, true), eq(outbox.tries, 0));
  store.run(store.db.delete(outbox).where(untried));
}

/** Whether that hook has a delivery that has not been tried yet. */
export function isWaiting(store: Store, runId: string, hook: Delivery["hook"]): boolean {
  const same = and(eq(outbox.runId, runId), eq(outbox.hook, hook), eq(outbox.tries, 0));
  return store.db.select({ id: outbox.id }).from(outbox).where(same).get() !== undefined;
}

/** The most overdue first. */
export function listDue(store: Store, by: number, runId?: string): Delivery[] {
  const ofRun = runId === undefined ? undefined : eq(outbox.runId, runId);
  return store.db
    .select()
    .from(outbox)
    .where(and(lte(outbox.dueAt, by), ofRun))
    .orderBy(outbox.dueAt)
    .limit(32)
    .all();
}

export function postpone(store: Store, { id, tries, dueAt }: Delivery): void {
  store.run(store.db.update(outbox).set({ tries, dueAt }).where(eq(outbox.id, id)));
}

export function deleteDelivery(store: Store, id: string): void {
  store.run(store.db.delete(outbox).where(eq(outbox.id, id)));
}

export function countDeliveries(store: Store): number {
  return store.db.select({ all: count() }).from(outbox).get()?.all ?? 0;
}
