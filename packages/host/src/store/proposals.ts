import type { Store } from "@pawl/engine";
import { and, eq } from "drizzle-orm";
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

/** Does nothing once it has an answer or has been cancelled, whichever came first. */
export function settleProposal(
  store: Store,
  id: string,
  outcome: Pick<ProposalRow, "state" | "answer">,
): void {
  const isOpen = and(eq(proposals.id, id), eq(proposals.state, "planning"));
  store.run(store.db.update(proposals).set(outcome).where(isOpen));
}

export function insertProposal(store: Store, row: ProposalRow): void {
  store.run(store.db.insert(proposals).values(row));
}
