import { eq, sql, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { unknownUsage, type Usage } from "../ports/agent.ts";
import { calls } from "./schema.ts";
import type { Store } from "./store.ts";

export type CallRow = typeof calls.$inferSelect;

/** Recovery may report a call again; it is counted once. */
export function saveCall(store: Store, row: CallRow): void {
  store.write(() => store.db.insert(calls).values(row).onConflictDoNothing().run());
}

/** A total is null only if no call reported it. */
export function totalUsage(store: Store, runId: string): Usage {
  const sum = (column: SQLiteColumn): SQL<number | null> => sql`sum(${column})`;
  const totals = store.db
    .select({
      inputTokens: sum(calls.inputTokens),
      cachedTokens: sum(calls.cachedTokens),
      outputTokens: sum(calls.outputTokens),
      costUsd: sum(calls.costUsd),
    })
    .from(calls)
    .where(eq(calls.runId, runId))
    .get();
  return totals ?? unknownUsage;
}
