import { eachRow, readRows } from "../rows.js";

/** The titles with the most loans and holds together. Ties go by title. */
export async function popularTitles(store, count = 3) {
  const counts = new Map();
  for (const from of ["loans", "holds"]) {
    for await (const { bookId } of eachRow(store, { from })) {
      counts.set(bookId, (counts.get(bookId) ?? 0) + 1);
    }
  }
  const demand = ({ id }) => counts.get(id) ?? 0;
  const books = await readRows(store, { from: "books", orderBy: { field: "title" } });
  return books
    .sort((a, b) => demand(b) - demand(a))
    .slice(0, count)
    .map((book) => book.title);
}
