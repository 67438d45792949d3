import { readRows } from "../rows.js";

const tables = ["books", "members", "loans", "holds", "payments"];

/** How many rows each table has. */
export async function totals(store) {
  const count = async (from) => [from, (await readRows(store, { from })).length];
  return Object.fromEntries(await Promise.all(tables.map(count)));
}
