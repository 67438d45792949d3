import { and, eq } from "drizzle-orm";
import { baselines, facts } from "./schema.ts";
import type { Store } from "./store.ts";

export type FactsRow = typeof facts.$inferSelect;

/** With no `parent`, facts about the tree count whatever it was said to change from. */
export function findFacts(
  store: Store,
  { runId, tree, key, parent }: { runId: string; tree: string; key: string; parent?: string },
): FactsRow["facts"] | undefined {
  const sameParent = parent === undefined ? undefined : eq(facts.parent, parent);
  return store.db
    .select()
    .from(facts)
    .where(and(eq(facts.runId, runId), eq(facts.tree, tree), eq(facts.key, key), sameParent))
    .get()?.facts;
}

export function saveFacts(store: Store, row: FactsRow): void {
  store.run(store.db.insert(facts).values(row).onConflictDoNothing());
}

export function deleteFacts(store: Store, runId: string, tree: string): void {
  const same = and(eq(facts.runId, runId), eq(facts.tree, tree));
  store.run(store.db.delete(facts).where(same));
}

export type BaselineRow = typeof baselines.$inferSelect;

export function findBaseline(store: Store, runId: string): BaselineRow | undefined {
  return store.db.select().from(baselines).where(eq(baselines.runId, runId)).get();
}

export function saveBaseline(store: Store, row: BaselineRow): void {
  store.run(
    store.db
      .insert(baselines)
      .values(row)
      .onConflictDoUpdate({ target: baselines.runId, set: row }),
  );
}

export function forgetBaseline(store: Store, runId: string): void {
  store.run(store.db.delete(baselines).where(eq(baselines.runId, runId)));
}
