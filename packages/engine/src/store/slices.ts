import { and, count, eq, sql } from "drizzle-orm";
import { sliceState, type Slice, type SliceState } from "../machines/slice-machine.ts";
import { snapshotVersion } from "../machines/snapshot.ts";
import { readable } from "./problems.ts";
import { shipments, slices } from "./schema.ts";
import { prepared, type Store } from "./store.ts";

export type Shipment = typeof shipments.$inferSelect;

/** In the order in which they were made. */
export function listSlices(store: Store, runId: string): Slice[] {
  return slicesOfRun(store)
    .all({ runId })
    .map(readable)
    .map(({ id, snapshot }) => ({ id, snapshot }));
}

const slicesOfRun = prepared((db) =>
  db
    .select()
    .from(slices)
    .where(eq(slices.runId, sql.placeholder("runId")))
    .orderBy(sql`rowid`)
    .prepare(),
);

/** A state that no slice is in is left out. */
export function countSlices(store: Store, runId: string): Partial<Record<SliceState, number>> {
  const rows = store.db
    .select({ state: slices.state, slices: count() })
    .from(slices)
    .where(eq(slices.runId, runId))
    .groupBy(slices.state)
    .all();
  return Object.fromEntries(rows.map((row) => [row.state, row.slices]));
}

export function saveSlice(store: Store, runId: string, { id, snapshot }: Slice): void {
  store.write(() => upsertSlice(store).run({ runId, id, snapshot, state: sliceState(snapshot) }));
}

const upsertSlice = prepared((db) =>
  db
    .insert(slices)
    .values({
      runId: sql.placeholder("runId"),
      id: sql.placeholder("id"),
      state: sql.placeholder("state"),
      snapshot: sql.placeholder("snapshot"),
      snapshotVersion,
    })
    .onConflictDoUpdate({
      target: [slices.runId, slices.id],
      set: { state: sql`excluded.state`, snapshot: sql`excluded.snapshot`, snapshotVersion },
    })
    .prepare(),
);

export function deleteSlice(store: Store, runId: string, id: string): void {
  store.run(store.db.delete(slices).where(and(eq(slices.runId, runId), eq(slices.id, id))));
}

export function findShipment(store: Store, runId: string): Shipment | undefined {
  return shipmentOfRun(store).get({ runId });
}

const shipmentOfRun = prepared((db) =>
  db
    .select()
    .from(shipments)
    .where(eq(shipments.runId, sql.placeholder("runId")))
    .prepare(),
);

/** Only what is given is changed, but the first `floor` stays. */
export function saveShipment(
  store: Store,
  { id: runId, baseCommit: floor }: { id: string; baseCommit: string },
  set: Partial<Omit<Shipment, "runId" | "floor">>,
): void {
  const insert = store.db.insert(shipments).values({ runId, floor, ...set });
  store.run(insert.onConflictDoUpdate({ target: shipments.runId, set }));
}
