/** The rows that match, over as many pages as are consumed. A missing table has none. */
export async function* eachRow(store, request) {
  let cursor;
  do {
    const page = await store.query({ ...request, cursor }).catch((error) => {
      if (error.code !== "NO_SUCH_TABLE") throw error;
      return { rows: [], next: null };
    });
    yield* page.rows;
    cursor = page.next;
  } while (cursor !== null);
}

/** The first `count` rows that match and that `keep` accepts. A count of 0 is all of them. */
export async function readRows(store, request, { count = 0, keep = () => true } = {}) {
  const rows = [];
  for await (const row of eachRow(store, request)) {
    if (keep(row)) rows.push(row);
    if (count > 0 && rows.length === count) break;
  }
  return rows;
}

export async function readById(store, from, id) {
  const [row] = await readRows(store, { from, where: equal({ id }) }, { count: 1 });
  return row;
}

/** Conditions for these values. An array is any of its items, and `undefined` is anything. */
export function equal(values) {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => [field, Array.isArray(value) ? "in" : "=", value]);
}
