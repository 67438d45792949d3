import type { Store } from "@pawl/engine";
import { and, eq } from "drizzle-orm";
import { receipts } from "./schema.ts";

export type Receipt = typeof receipts.$inferSelect;

export function findReceipt(
  store: Store,
  { tokenId, key }: Pick<Receipt, "tokenId" | "key">,
): Receipt | undefined {
  return store.db
    .select()
    .from(receipts)
    .where(and(eq(receipts.tokenId, tokenId), eq(receipts.key, key)))
    .get();
}

export function listReceipts(store: Store): Receipt[] {
  return store.db.select().from(receipts).all();
}

export function deleteReceipt(store: Store, { tokenId, key, madeId }: Receipt): void {
  const same = and(
    eq(receipts.tokenId, tokenId),
    eq(receipts.key, key),
    eq(receipts.madeId, madeId),
  );
  store.run(store.db.delete(receipts).where(same));
}

export function insertReceipt(store: Store, row: Receipt): void {
  store.run(store.db.insert(receipts).values(row));
}
