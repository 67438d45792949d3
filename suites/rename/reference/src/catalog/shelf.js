import { getBook } from "./get-book.js";
import { equal, readRows } from "../rows.js";

export async function copiesOnShelf(store, bookId) {
  const { copies } = await getBook(store, bookId);
  const lent = await readRows(store, { from: "loans", where: equal({ bookId, returnedOn: null }) });
  return copies - lent.length;
}

export async function booksOnShelf(store) {
  const books = await readRows(store, { from: "books", orderBy: { field: "title" } });
  const copies = await Promise.all(books.map((book) => copiesOnShelf(store, book.id)));
  return books.filter((_, index) => copies[index] > 0);
}
