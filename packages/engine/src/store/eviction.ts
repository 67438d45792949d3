import { eq, sql } from "drizzle-orm";
import { isElsewhere, isKnownDead, type Holder } from "./holder.ts";
import { servers, tickets } from "./shared-schema.ts";
import { locks, runs } from "./schema.ts";
import type { Store } from "./store.ts";

/**
 * Takes everything from a holder that is gone, and says whether it was. A process under another
 * host name, as in a container that has been made anew, cannot be looked at. It is gone once its
 * presence has ended and any leases that it has have run out.
 */
export function evictIfGone(store: Store, holder: Holder, now = Date.now()): boolean {
  return store.write(() => {
    const hasLapsed =
      isElsewhere(holder) && haveLeasesRunOut(store, holder, now) && !store.presence.has(holder);
    if (!hasLapsed && !isKnownDead(holder)) return false;
    if (hasLapsed) {
      // If it is alive after all, the new epoch keeps it from landing anything out of the worktrees that it has lost.
      const fence = { owner: null, epoch: sql`${runs.epoch} + 1` };
      store.db.update(runs).set(fence).where(eq(runs.owner, holder)).run();
    }
    releaseHolder(store, holder);
    return true;
  });
}

/** Gives back its slots and its locks. */
export function releaseHolder(store: Store, holder: Holder): void {
  store.write(() => {
    store.db.delete(tickets).where(eq(tickets.holder, holder)).run();
    store.db.delete(locks).where(eq(locks.holder, holder)).run();
  });
}

function haveLeasesRunOut({ db }: Store, holder: Holder, now: number): boolean {
  const leases = [
    ...db.select({ until: runs.leaseUntil }).from(runs).where(eq(runs.owner, holder)).all(),
    ...db
      .select({ until: servers.leaseUntil })
      .from(servers)
      .where(eq(servers.holder, holder))
      .all(),
  ];
  return leases.every(({ until }) => until <= now);
}
