import { daysBetween } from "../days.js";
import { centsPerLateDay } from "../policy.js";
import { equal, readRows } from "../rows.js";

export function fineFor(loan, today) {
  return Math.max(0, daysBetween(loan.dueOn, loan.returnedOn ?? today)) * centsPerLateDay;
}

/** What the member owes: all fines so far, less all payments. */
export async function balance(store, memberId, today) {
  const sum = async (from, cents) => {
    const rows = await readRows(store, { from, where: equal({ memberId }) });
    return rows.reduce((total, row) => total + cents(row), 0);
  };
  const fines = await sum("loans", (loan) => fineFor(loan, today));
  return fines - (await sum("payments", (payment) => payment.cents));
}
