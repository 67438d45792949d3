import type { Store } from "@pawl/engine";
import { findReceipt, insertReceipt, type Receipt } from "../store/receipts.ts";
import { Refusal } from "./refusal.ts";

/** An `Idempotency-Key`, whose it is, and the request that it came with. */
export type Claim = Omit<Receipt, "madeId">;

/** The id of what the same request has made before. */
export function madeBefore(store: Store, claim: Claim | undefined): string | undefined {
  const receipt = claim && findReceipt(store, claim);
  if (!receipt || receipt.request === claim?.request) return receipt?.madeId;
  throw new Refusal(
    "key-reused",
    "That Idempotency-Key has been used for another request.",
    "Send the same body again, or choose a new key.",
  );
}

/** Makes something and stores its receipt in one transaction, unless the key has made it already. */
export function makeOnce(store: Store, claim: Claim | undefined, make: () => string): string {
  return store.write(() => {
    const earlier = madeBefore(store, claim);
    if (earlier !== undefined) return earlier;
    const madeId = make();
    if (claim) insertReceipt(store, { ...claim, madeId });
    return madeId;
  });
}
