import { and, count, eq, gte, isNotNull, sql, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { unknownUsage, type Spend } from "../ports/agent.ts";
import { calls, waits } from "./schema.ts";
import type { Store } from "./store.ts";
import type { Wait } from "./stored.ts";

export type CallRow = typeof calls.$inferSelect;
export type CallKey = Pick<CallRow, "runId" | "taskId" | "attempt" | "role" | "round">;

/** Recovery may report a call again. It is counted once, and then this is false. */
export function saveCall(store: Store, row: CallRow): boolean {
  const insert = store.db
    .insert(calls)
    .values(row)
    .onConflictDoNothing()
    .returning({ at: calls.at });
  return store.write(() => insert.all().length === 1);
}

/** A call that was made but not yet stored has this round, and so is not made again. */
export function nextRound(store: Store, key: Omit<CallKey, "round">): number {
  const same = (["runId", "taskId", "attempt", "role"] as const).map((column) =>
    eq(calls[column], key[column]),
  );
  const made = store.db
    .select({ calls: count() })
    .from(calls)
    .where(and(...same))
    .get();
  return (made?.calls ?? 0) + 1;
}

/** A total is null only if no call reported it. */
export function totalUsage(store: Store, runId: string): Spend {
  return sumOf(store, eq(calls.runId, runId));
}

/** The usage of all runs on the host. */
export function usageSince(store: Store, time: number): Spend {
  return sumOf(store, gte(calls.at, time));
}

/** The usage of those calls of a run to one agent for which the agent itself reported a cost. */
export function reportedUsage(
  store: Store,
  { runId, agent }: Pick<CallRow, "runId" | "agent">,
): Spend {
  const told = [isNotNull(calls.costUsd), eq(calls.costEstimated, false)];
  return sumOf(store, and(eq(calls.runId, runId), eq(calls.agent, agent), ...told));
}

function sumOf(store: Store, which: SQL | undefined): Spend {
  const sum = (column: SQLiteColumn): SQL<number | null> => sql`sum(${column})`;
  const totals = store.db
    .select({
      inputTokens: sum(calls.inputTokens),
      cachedTokens: sum(calls.cachedTokens),
      outputTokens: sum(calls.outputTokens),
      costUsd: sum(calls.costUsd),
      costEstimated: sum(calls.costEstimated),
    })
    .from(calls)
    .where(which)
    .get();
  return { ...(totals ?? unknownUsage), costEstimated: Boolean(totals?.costEstimated) };
}

export function findWait(store: Store, agent: string): Wait | null {
  return store.db.select().from(waits).where(eq(waits.agent, agent)).get() ?? null;
}

export function saveWait(store: Store, agent: string, wait: Wait | null): void {
  store.write(() => {
    store.db.delete(waits).where(eq(waits.agent, agent)).run();
    if (wait) store.db.insert(waits).values(wait).run();
  });
}
