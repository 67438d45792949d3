import { getBook } from "../catalog/get-book.js";
import { daysBetween } from "../days.js";
import { getMember } from "../members/get-member.js";
import { readRows } from "../rows.js";

/** One line for each late loan, the longest overdue first. */
export async function overdueReport(store, today) {
  const where = [
    ["returnedOn", "=", null],
    ["dueOn", "<", today],
  ];
  const late = await readRows(store, { from: "loans", where, orderBy: { field: "dueOn" } });
  const lines = late.map(async (loan) => {
    const { title } = await getBook(store, loan.bookId);
    const { email } = await getMember(store, loan.memberId);
    return `${title}, ${email}, ${daysBetween(loan.dueOn, today)} days`;
  });
  return Promise.all(lines);
}
