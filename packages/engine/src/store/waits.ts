import { eq } from "drizzle-orm";
import { waits } from "./schema.ts";
import type { Store } from "./store.ts";
import type { Wait } from "./stored.ts";

export function findWait(store: Store, agent: string): Wait | null {
  return store.db.select().from(waits).where(eq(waits.agent, agent)).get() ?? null;
}

export function saveWait(store: Store, agent: string, wait: Wait | null): void {
  store.write(() => {
    store.db.delete(waits).where(eq(waits.agent, agent)).run();
    if (wait) store.db.insert(waits).values(wait).run();
  });
}
