import { eq } from "drizzle-orm";
import { baselines } from "./schema.ts";
import type { Store } from "./store.ts";

export type BaselineRow = typeof baselines.$inferSelect;

export function findBaseline(store: Store, runId: string): BaselineRow | undefined {
  return store.db.select().from(baselines).where(eq(baselines.runId, runId)).get();
}

export function saveBaseline(store: Store, row: BaselineRow): void {
  store.write(() =>
    store.db
      .insert(baselines)
      .values(row)
      .onConflictDoUpdate({ target: baselines.runId, set: row })
      .run(),
  );
}

export function forgetBaseline(store: Store, runId: string): void {
  store.write(() => store.db.delete(baselines).where(eq(baselines.runId, runId)).run());
}
