import { eq } from "drizzle-orm";
import { isKnownAlive, isKnownDead, type Holder } from "./holder.ts";
import { servers } from "./shared-schema.ts";
import type { Store } from "./store.ts";

export type { ClusterSettings } from "./shared-schema.ts";
export type ServerRow = typeof servers.$inferSelect;

export function findServer(store: Store): ServerRow | undefined {
  return store.db.select().from(servers).get();
}

/** A container that is made anew has another name, and only the lease says that the old one's server is gone. */
export function liveServer(store: Store): ServerRow | undefined {
  const server = findServer(store);
  if (!server || isKnownDead(server.holder)) return undefined;
  return server.leaseUntil > Date.now() || isKnownAlive(server.holder) ? server : undefined;
}

export function renewServer(store: Store, holder: Holder, leaseUntil: number): void {
  store.run(store.db.update(servers).set({ leaseUntil }).where(eq(servers.holder, holder)));
}

export function saveServer(store: Store, row: ServerRow | null): void {
  store.write(() => {
    store.db.delete(servers).run();
    if (row) store.db.insert(servers).values(row).run();
  });
}
