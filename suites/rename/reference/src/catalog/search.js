import { readRows } from "../rows.js";

/** Books by title, whose title or author holds the text and which have the tag, if one is given. */
export async function searchBooks(store, { text = "", tag, limit } = {}) {
  const wanted = (book) =>
    [book.title, book.author].some((field) => field.toLowerCase().includes(text.toLowerCase())) &&
    (!tag || book.tags.includes(tag));
  return readRows(
    store,
    { from: "books", orderBy: { field: "title" } },
    { keep: wanted, count: limit },
  );
}
