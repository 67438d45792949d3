import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { evictIfGone } from "./eviction.ts";
import { thisProcess, type Holder } from "./holder.ts";
import { locks } from "./schema.ts";
import type { Store } from "./store.ts";

/** Takes a host-wide lock, unless a living process has it. That includes this one. */
export function tryLock(store: Store, name: string): boolean {
  return takeOrFindRival(store, name) === null;
}

/** Null if it was taken. */
function takeOrFindRival(store: Store, name: string): Holder | null {
  return store.write(() => {
    const held = store.db.select().from(locks).where(eq(locks.name, name)).get();
    if (held && !evictIfGone(store, held.holder)) return held.holder;
    const holder = thisProcess();
    store.presence.show(holder);
    store.db
      .insert(locks)
      .values({ name, holder })
      .onConflictDoUpdate({ target: locks.name, set: { holder } })
      .run();
    return null;
  });
}

export function unlock(store: Store, name: string): void {
  store.run(store.db.delete(locks).where(eq(locks.name, name)));
}

/** Does not wait: if the lock is held, it throws what `refusal` makes of the holder. */
export async function withFreeLock<Result>(
  store: Store,
  name: string,
  refusal: (holder: Holder) => Error,
  action: () => Promise<Result>,
): Promise<Result> {
  const rival = takeOrFindRival(store, name);
  if (rival) throw refusal(rival);
  try {
    return await action();
  } finally {
    unlock(store, name);
  }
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
