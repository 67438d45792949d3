import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { evictIfGone } from "./eviction.ts";
import { thisProcess } from "./holder.ts";
import { locks } from "./schema.ts";
import type { Store } from "./store.ts";

/** Takes a host-wide lock, unless a living process has it. That includes this one. */
export function tryLock(store: Store, name: string): boolean {
  return store.write(() => {
    const held = store.db.select().from(locks).where(eq(locks.name, name)).get();
    if (held && !evictIfGone(store, held.holder)) return false;
    const holder = thisProcess();
    store.presence.show(holder);
    store.db
      .insert(locks)
      .values({ name, holder })
      .onConflictDoUpdate({ target: locks.name, set: { holder } })
      .run();
    return true;
  });
}

export function unlock(store: Store, name: string): void {
  store.write(() => store.db.delete(locks).where(eq(locks.name, name)).run());
}

export async function withLock<Result>(
  store: Store,
  name: string,
  action: () => Promise<Result>,
): Promise<Result> {
  while (!tryLock(store, name)) await sleep(25);
  try {
    return await action();
  } finally {
    unlock(store, name);
  }
}
