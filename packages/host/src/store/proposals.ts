import type { Store } from "@pawl/engine";
import { eq } from "drizzle-orm";
import { proposals } from "./schema.ts";

export type ProposalRow = typeof proposals.$inferSelect;

export function findProposal(store: Store, id: string): ProposalRow | undefined {
  return store.db.select().from(proposals).where(eq(proposals.id, id)).get();
}

export function listProposals(store: Store): ProposalRow[] {
  return store.db.select().from(proposals).all();
}

export function deleteProposal(store: Store, id: string): void {
  store.run(store.db.delete(proposals).where(eq(proposals.id, id)));
}

export function listOpenProposals(store: Store): ProposalRow[] {
  return store.db.select().from(proposals).where(eq(proposals.state, "planning")).all();
}

export function saveProposal(store: Store, row: ProposalRow): void {
  store.run(
    store.db.insert(proposals).values(row).onConflictDoUpdate({ target: proposals.id, set: row }),
  );
}
