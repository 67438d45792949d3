import { readRows } from "../rows.js";

export async function newestTitles(store, count = 3) {
  const orderBy = { field: "year", direction: "desc" };
  const books = await readRows(store, { from: "books", orderBy }, { count });
  return books.map((book) => book.title);
}
