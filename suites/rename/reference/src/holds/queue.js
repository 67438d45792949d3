import { equal, readRows } from "../rows.js";

/** The holds on a book, the oldest first. */
export async function holdQueue(store, bookId) {
  return readRows(store, {
    from: "holds",
    where: equal({ bookId }),
    orderBy: { field: "placedOn" },
  });
}

export async function isWanted(store, bookId) {
  return (await holdQueue(store, bookId)).length > 0;
}
