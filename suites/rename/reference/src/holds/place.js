import { getBook } from "../catalog/get-book.js";
import { getMember } from "../members/get-member.js";
import { Refusal } from "../refusal.js";
import { holdQueue } from "./queue.js";
import { inTurn } from "../in-turn.js";

/** Puts the member in the book's queue, and returns their place in it, from 1. */
export function placeHold(store, bookId, memberId, today) {
  return inTurn(store, async () => {
    await getBook(store, bookId);
    await getMember(store, memberId);
    const place = async () =>
      (await holdQueue(store, bookId)).findIndex((hold) => hold.memberId === memberId) + 1;
    if (await place())
      throw new Refusal("ALREADY_HELD", `Member ${memberId} is in the queue already`);
    store.insert("holds", { bookId, memberId, placedOn: today });
    return place();
  });
}
