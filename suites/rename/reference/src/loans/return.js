import { fineFor } from "../fines/balance.js";
import { getOpenLoan } from "./list.js";
import { inTurn } from "../in-turn.js";
import { equal, readRows } from "../rows.js";

/** Ends a loan, and says what it cost and which member has waited longest for the book. */
export function returnBook(store, loanId, today) {
  return inTurn(store, async () => {
    const { id, bookId } = await getOpenLoan(store, loanId);
    const loan = store.update("loans", id, { returnedOn: today });
    const queue = { from: "holds", where: equal({ bookId }), orderBy: { field: "placedOn" } };
    const [hold] = await readRows(store, queue, { count: 1 });
    return { loan, fine: fineFor(loan, today), notify: hold?.memberId ?? null };
  });
}
