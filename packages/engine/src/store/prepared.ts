import type { Store } from "./store.ts";

/** For a query that is polled, or run for each task of a plan: Drizzle takes far longer to build one than SQLite to answer it. */
export function prepared<Query>(build: (db: Store["db"]) => Query): (store: Store) => Query {
  const queries = new WeakMap<Store, Query>();
  return (store) => {
    const query = queries.get(store) ?? build(store.db);
    queries.set(store, query);
    return query;
  };
}
