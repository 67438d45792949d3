import { Refusal } from "../refusal.js";
import { readById } from "../rows.js";

export async function getBook(store, id) {
  const book = await readById(store, "books", id);
  if (!book) throw new Refusal("NOT_FOUND", `No book ${id}`);
  return book;
}
