import { eq, sql } from "drizzle-orm";
import { tickets } from "./shared-schema.ts";
import { prepared, type Store } from "./store.ts";

export type TicketRow = typeof tickets.$inferSelect;
export type SlotKind = TicketRow["kind"];

export function listTickets(store: Store, kind: SlotKind): TicketRow[] {
  return store.db.select().from(tickets).where(eq(tickets.kind, kind)).all();
}

export function isGranted(store: Store, id: number): boolean {
  return grantOf(store).get({ id })?.granted ?? false;
}

const grantOf = prepared((db) =>
  db
    .select({ granted: tickets.granted })
    .from(tickets)
    .where(eq(tickets.id, sql.placeholder("id")))
    .prepare(),
);

export function insertTicket(store: Store, row: Omit<TicketRow, "id">): number {
  return store.write(() => store.db.insert(tickets).values(row).returning().get().id);
}

export function updateTicket(store: Store, { id, turn, granted }: TicketRow): void {
  store.run(store.db.update(tickets).set({ turn, granted }).where(eq(tickets.id, id)));
}

export function deleteTicket(store: Store, id: number): void {
  store.run(store.db.delete(tickets).where(eq(tickets.id, id)));
}
