import { and, desc, eq, inArray, isNotNull, lt, sql } from "drizzle-orm";
import type { RunState } from "../machines/run-machine.ts";
import { readable } from "./problems.ts";
import { inputs, runs } from "./schema.ts";
import { prepared, type Store } from "./store.ts";

export type RunRow = typeof runs.$inferSelect;
export type Inputs = Omit<typeof inputs.$inferSelect, "runId">;

export function findRun(store: Store, id: string): RunRow | undefined {
  const row = store.db.select().from(runs).where(eq(runs.id, id)).get();
  return row && readable(row);
}

/** The most recently active first. */
export function listRuns(store: Store, repository?: string, state?: RunState): RunRow[] {
  return store.db
    .select()
    .from(runs)
    .where(
      and(
        repository === undefined ? undefined : eq(runs.repository, repository),
        state && eq(runs.state, state),
      ),
    )
    .orderBy(desc(runs.updatedAt), desc(sql`rowid`))
    .all()
    .map(readable);
}

export interface RunFilter {
  repository?: string;
  /** The `serial` of the last run of the page before. */
  before?: number;
  limit: number;
}

/** The newest first, in an order that holds still while the runs go on. */
export function pageOfRuns(
  store: Store,
  { repository, before, limit }: RunFilter,
): { row: RunRow; serial: number }[] {
  const serial = sql<number>`rowid`;
  const ofProject = repository === undefined ? undefined : eq(runs.repository, repository);
  return store.db
    .select({ row: runs, serial })
    .from(runs)
    .where(and(ofProject, before === undefined ? undefined : lt(serial, before)))
    .orderBy(desc(serial))
    .limit(limit)
    .all()
    .map((found) => ({ ...found, row: readable(found.row) }));
}

/** The server's runs that have not come to rest, or were stopped by its own end. Oldest first. */
export function listUnfinishedHandovers(store: Store): Pick<RunRow, "id" | "epoch">[] {
  return unfinishedHandovers(store).all();
}

const unfinishedHandovers = prepared((db) => {
  const cutShort = inArray(sql`${runs.snapshot} ->> '$.context.stop.reason'`, [
    "interrupted",
    "crashed",
  ]);
  return db
    .select({ id: runs.id, epoch: runs.epoch })
    .from(runs)
    .where(
      and(
        inArray(runs.state, ["queued", "running", "waiting", "stopped"]),
        isNotNull(runs.handover),
        sql`(${runs.state} != 'stopped' or ${cutShort})`,
      ),
    )
    .orderBy(sql`rowid`)
    .prepare();
});

export function insertRun(store: Store, row: RunRow): void {
  store.run(store.db.insert(runs).values(row));
}

export function updateRun(store: Store, id: string, changes: Partial<RunRow>): void {
  store.run(store.db.update(runs).set(changes).where(eq(runs.id, id)));
}

export function moveRuns(store: Store, from: string, to: string): void {
  store.run(store.db.update(runs).set({ repository: to }).where(eq(runs.repository, from)));
}

export function setPullRequest(store: Store, id: string, url: string): void {
  updateRun(store, id, { pullRequest: url });
}

/** For the server, which need not own the run. It does not bring back a handover that has ended. */
export function setShippedTip(store: Store, id: string, shippedTip: string | null): void {
  store.write(() => {
    const handover = findRun(store, id)?.handover;
    if (handover && (handover.shippedTip ?? null) !== shippedTip)
      updateRun(store, id, { handover: { ...handover, shippedTip } });
  });
}

/**
 * What `RunRecord.holds` is to the owner, this is to any other process: whether a run is still as it
 * was read. Ask in the transaction that acts on it.
 */
export function isAsSeen(store: Store, seen: RunRow): boolean {
  const now = findRun(store, seen.id);
  return (["epoch", "state", "tip", "updatedAt"] as const).every((key) => now?.[key] === seen[key]);
}

/** Changes a run only while it is in that epoch, and gives nothing if it was not. */
export function touchRun(
  store: Store,
  { id, epoch }: Pick<RunRow, "id" | "epoch">,
  changes: Partial<RunRow>,
): Pick<RunRow, "pullRequest"> | undefined {
  const owned = and(eq(runs.id, id), eq(runs.epoch, epoch));
  const update = store.db
    .update(runs)
    .set(changes)
    .where(owned)
    .returning({ pullRequest: runs.pullRequest });
  return store.write(() => update.all()[0]);
}

export function findInputs(store: Store, runId: string): Inputs | undefined {
  const { plan, attached, guidance, steering } = inputs;
  return store.db
    .select({ plan, attached, guidance, steering })
    .from(inputs)
    .where(eq(inputs.runId, runId))
    .get();
}

export function saveInputs(store: Store, runId: string, values: Inputs): void {
  store.run(
    store.db
      .insert(inputs)
      .values({ runId, ...values })
      .onConflictDoUpdate({ target: inputs.runId, set: values }),
  );
}
