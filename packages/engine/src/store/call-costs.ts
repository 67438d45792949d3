import { eq } from "drizzle-orm";
import type { CallRow } from "./calls.ts";
import { calls } from "./schema.ts";
import type { Store } from "./store.ts";

export type CallCost = Pick<CallRow, "taskId" | "attempt" | "costUsd" | "costEstimated">;

/** What each of a run's calls cost, whatever its role. */
export function listCallCosts(store: Store, runId: string): CallCost[] {
  const { taskId, attempt, costUsd, costEstimated } = calls;
  return store.db
    .select({ taskId, attempt, costUsd, costEstimated })
    .from(calls)
    .where(eq(calls.runId, runId))
    .all();
}
