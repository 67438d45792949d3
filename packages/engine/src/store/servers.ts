import { isKnownDead } from "./holder.ts";
import { servers } from "./host-schema.ts";
import type { Store } from "./store.ts";

export type { ClusterSettings } from "./host-schema.ts";
export type ServerRow = typeof servers.$inferSelect;

export function findServer(store: Store): ServerRow | undefined {
  return store.db.select().from(servers).get();
}

export function liveServer(store: Store): ServerRow | undefined {
  const server = findServer(store);
  return server && !isKnownDead(server.holder) ? server : undefined;
}

export function saveServer(store: Store, row: ServerRow | null): void {
  store.write(() => {
    store.db.delete(servers).run();
    if (row) store.db.insert(servers).values(row).run();
  });
}
