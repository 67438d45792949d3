import type { Store } from "@pawl/engine";
import { eq, lte } from "drizzle-orm";
import { tokens } from "./schema.ts";

export type TokenRow = typeof tokens.$inferSelect;

export function listTokens(store: Store): TokenRow[] {
  return store.db.select().from(tokens).orderBy(tokens.createdAt).all();
}

export function findToken(store: Store, id: string): TokenRow | undefined {
  return store.db.select().from(tokens).where(eq(tokens.id, id)).get();
}

export function insertToken(store: Store, row: TokenRow): void {
  store.run(store.db.insert(tokens).values(row));
}

export function renewToken(
  store: Store,
  id: string,
  renewed: Pick<TokenRow, "hash" | "expiresAt">,
): void {
  store.run(store.db.update(tokens).set(renewed).where(eq(tokens.id, id)));
}

export function markRevoked(store: Store, id: string, revokedAt: number): void {
  store.run(store.db.update(tokens).set({ revokedAt }).where(eq(tokens.id, id)));
}

export function deleteExpiredTokens(store: Store, now: number): void {
  store.run(store.db.delete(tokens).where(lte(tokens.expiresAt, now)));
}
