import { addDays } from "../days.js";
import { isWanted } from "../holds/queue.js";
import { loanDays, mostRenewals } from "../policy.js";
import { Refusal } from "../refusal.js";
import { getOpenLoan, listLoans } from "./list.js";
import { inTurn } from "../in-turn.js";

export function renewLoan(store, loanId) {
  return inTurn(store, () => renew(store, loanId));
}

async function renew(store, loanId) {
  const loan = await getOpenLoan(store, loanId);
  if (loan.renewals >= mostRenewals) throw new Refusal("RENEWED_OUT", "No renewal is left");
  if (await isWanted(store, loan.bookId))
    throw new Refusal("WANTED", "Someone is waiting for the book");
  const dueOn = addDays(loan.dueOn, loanDays);
  return store.update("loans", loan.id, { dueOn, renewals: loan.renewals + 1 });
}

/** Renews what it can of a member's loans. Each gives its new due day, or why it was refused. */
export function renewAll(store, memberId) {
  return inTurn(store, async () => {
    const outcomes = [];
    for (const { id } of await listLoans(store, { memberId, open: true })) {
      try {
        outcomes.push({ id, dueOn: (await renew(store, id)).dueOn });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.push({ id, refused: error.code });
      }
    }
    return outcomes;
  });
}
