import { and, eq, isNotNull } from "drizzle-orm";
import type { Store } from "@pawl/engine";
import { jobs } from "./schema.ts";

export type JobRow = typeof jobs.$inferSelect;

const isOpen = isNotNull(jobs.call);

export function findJob(store: Store, by: { id: string } | { key: string }): JobRow | undefined {
  const where = "id" in by ? eq(jobs.id, by.id) : eq(jobs.key, by.key);
  return store.db.select().from(jobs).where(where).get();
}

export function listOpenJobs(store: Store, runId: string): JobRow[] {
  return store.db
    .select()
    .from(jobs)
    .where(and(eq(jobs.runId, runId), isOpen))
    .all();
}

export function runsWithJobs(store: Store): string[] {
  const rows = store.db.selectDistinct({ runId: jobs.runId }).from(jobs).all();
  return rows.map(({ runId }) => runId);
}

export function insertJob(store: Store, row: JobRow): void {
  store.run(store.db.insert(jobs).values(row));
}

/** A job that is closed stays as it is. */
export function updateOpenJob(store: Store, id: string, changes: Partial<JobRow>): void {
  store.run(
    store.db
      .update(jobs)
      .set(changes)
      .where(and(eq(jobs.id, id), isOpen)),
  );
}

export function deleteJobs(store: Store, by: { id: string } | { runId: string }): void {
  const where = "id" in by ? eq(jobs.id, by.id) : eq(jobs.runId, by.runId);
  store.run(store.db.delete(jobs).where(where));
}
