import { Refusal } from "../refusal.js";
import { equal, readRows } from "../rows.js";

/** Loans by due day. `memberId` and `bookId` are each one id or a list of ids. */
export async function listLoans(store, { memberId, bookId, open } = {}) {
  const where = equal({ memberId, bookId, returnedOn: open ? null : undefined });
  return readRows(store, { from: "loans", where, orderBy: { field: "dueOn" } });
}

export async function getOpenLoan(store, id) {
  const [loan] = await readRows(store, { from: "loans", where: equal({ id, returnedOn: null }) });
  if (!loan) throw new Refusal("NOT_FOUND", `No open loan ${id}`);
  return loan;
}
