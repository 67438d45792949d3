import { copiesOnShelf } from "../catalog/shelf.js";
import { addDays } from "../days.js";
import { holdQueue } from "../holds/queue.js";
import { getMember } from "../members/get-member.js";
import { loanDays, mostLoans } from "../policy.js";
import { Refusal } from "../refusal.js";
import { listLoans } from "./list.js";
import { inTurn } from "../in-turn.js";

export function lendBook(store, bookId, memberId, today) {
  return inTurn(store, async () => {
    const member = await getMember(store, memberId);
    if (member.suspended) throw new Refusal("SUSPENDED", `${member.name} is suspended`);
    if ((await listLoans(store, { memberId, open: true })).length >= mostLoans) {
      throw new Refusal("TOO_MANY_LOANS", `${member.name} has ${mostLoans} books already`);
    }
    const queue = await holdQueue(store, bookId);
    const hold = queue.find((candidate) => candidate.memberId === memberId);
    const ahead = hold ? queue.indexOf(hold) : queue.length;
    if ((await copiesOnShelf(store, bookId)) <= ahead) {
      throw new Refusal("UNAVAILABLE", `No copy of book ${bookId} is free`);
    }
    if (hold) store.remove("holds", hold.id);
    const dueOn = addDays(today, loanDays);
    return store.insert("loans", { bookId, memberId, dueOn, returnedOn: null, renewals: 0 });
  });
}
