import assert from "node:assert/strict";
import { check, ids, library, outcomes, refused, remoteStore, today } from "./support.mjs";

check("lookups: a row is asked for by its id", async (desk) => {
  const { store, requests } = remoteStore();
  assert.deepEqual(await desk.getBook(store, 6), library().books[5]);
  assert.deepEqual(await desk.getMember(store, 5), library().members[4]);
  assert.deepEqual(await desk.getOpenLoan(store, 5), library().loans[4]);
  assert.ok(requests.every(({ where }) => where?.some(([field]) => field === "id")));
  await assert.rejects(desk.getBook(store, 9), desk.Refusal);
  await refused(desk.getMember(store, 9), "NOT_FOUND");
  await refused(desk.getOpenLoan(store, 6), "NOT_FOUND");
});

check("catalog: a search covers every page, and its limit counts matches", async (desk) => {
  const { store } = remoteStore();
  const search = async (options) => ids(await desk.searchBooks(store, options));
  assert.deepEqual(await search(), [4, 2, 3, 6, 5, 1]);
  assert.deepEqual(await search({ text: "HARBOUR", limit: 2 }), [3, 5]);
  assert.deepEqual(await search({ tag: "sea", limit: 0 }), [3, 5, 1]);
});

check("catalog: the newest titles, for any count", async (desk) => {
  const { store } = remoteStore();
  assert.deepEqual(await desk.newestTitles(store), ["Sails", "Bread", "Knots"]);
  assert.equal((await desk.newestTitles(store, 0)).length, 6);
});

check("catalog: reading stops once there are enough rows", async (desk) => {
  const { store, requests } = remoteStore();
  assert.deepEqual(await desk.newestTitles(store, 1), ["Sails"]);
  assert.deepEqual(ids(await desk.searchBooks(store, { limit: 1 })), [4]);
  assert.equal(requests.length, 2);
});

check("catalog: what is on the shelf", async (desk) => {
  const { store } = remoteStore();
  assert.equal(await desk.copiesOnShelf(store, 2), 1);
  assert.deepEqual(ids(await desk.booksOnShelf(store)), [4, 2, 6, 5]);
});

check("members: an address registers once, in any case", async (desk) => {
  const { store, tables } = remoteStore();
  const register = (email) => desk.registerMember(store, { name: "New", email });
  await refused(register("READER5@example.com"), "EMAIL_TAKEN");
  const added = { id: 7, name: "New", email: "new@example.com", suspended: false };
  assert.deepEqual(await register(added.email), added);
  assert.deepEqual(tables.members.slice(6), [added]);
});

check("members: every debtor is suspended in the store", async (desk) => {
  const { store, tables } = remoteStore();
  assert.deepEqual(await desk.suspendDebtors(store, 100, today), [1, 2, 3, 4]);
  assert.deepEqual(ids(tables.members.filter(({ suspended }) => suspended)), [1, 2, 3, 4, 6]);
});

check("fines: a balance counts every loan and payment", async (desk) => {
  const payments = [1, 2, 3].map((id) => ({ id, memberId: 1, cents: 10 }));
  assert.equal(await desk.balance(remoteStore({ ...library(), payments }).store, 1, today), 120);
  assert.equal(desk.fineFor(library().loans[0], today), 100);
});

check("fines: only paying in full ends a suspension", async (desk) => {
  const { store, tables } = remoteStore();
  await refused(desk.payFine(store, 6, 101, today), "OVERPAID");
  assert.equal(await desk.payFine(store, 6, 40, today), 60);
  assert.equal(tables.members[5].suspended, true);
  assert.equal(await desk.payFine(store, 6, 60, today), 0);
  assert.equal(tables.members[5].suspended, false);
});

check("holds: the queue is in order, and a new hold learns its place", async (desk) => {
  const { store } = remoteStore();
  assert.deepEqual(ids(await desk.holdQueue(store, 1)), [3, 1, 2]);
  assert.deepEqual([await desk.isWanted(store, 1), await desk.isWanted(store, 2)], [true, false]);
  assert.equal(await desk.placeHold(store, 1, 5, today), 4);
});

check("holds: a refused one is not stored", async (desk) => {
  const { store, tables } = remoteStore();
  await refused(desk.placeHold(store, 9, 1, today), "NOT_FOUND");
  await refused(desk.placeHold(store, 1, 9, today), "NOT_FOUND");
  await refused(desk.placeHold(store, 1, 3, today), "ALREADY_HELD");
  assert.deepEqual(tables, library());
});

check("holds: every stale one expires", async (desk) => {
  const { store, tables } = remoteStore();
  assert.equal(await desk.expireHolds(store, "2024-02-25"), 4);
  assert.deepEqual(ids(tables.holds), [5]);
});

check("loans: filters may be absent, or lists", async (desk) => {
  const { store } = remoteStore();
  const list = async (filter) => ids(await desk.listLoans(store, filter));
  assert.deepEqual(await list(), [7, 6, 4, 5, 1, 3, 2]);
  assert.deepEqual(await list({ memberId: [2, 3, 4] }), [6, 4, 5]);
  assert.deepEqual(await list({ bookId: [1, 4], open: true }), [1]);
});

check("loans: lending keeps its rules", async (desk) => {
  const { store, tables } = remoteStore();
  await refused(desk.lendBook(store, 6, 6, today), "SUSPENDED");
  await refused(desk.lendBook(store, 6, 1, today), "TOO_MANY_LOANS");
  await refused(desk.lendBook(store, 3, 2, today), "UNAVAILABLE");
  await refused(desk.lendBook(store, 5, 2, today), "UNAVAILABLE");
  const loan = {
    id: 8,
    bookId: 5,
    memberId: 5,
    dueOn: "2024-03-15",
    returnedOn: null,
    renewals: 0,
  };
  assert.deepEqual(await desk.lendBook(store, 5, 5, today), loan);
  assert.deepEqual([tables.loans.slice(7), ids(tables.holds)], [[loan], [1, 2, 3, 5]]);
});

check("loans: a return is stored", async (desk) => {
  const { store, tables } = remoteStore();
  const loan = { ...library().loans[0], returnedOn: today };
  assert.deepEqual(await desk.returnBook(store, 1, today), { loan, fine: 100, notify: 4 });
  assert.deepEqual(tables.loans[0], loan);
  assert.equal((await desk.returnBook(store, 2, today)).notify, null);
});

check("loans: a renewal is stored, unless the book is wanted", async (desk) => {
  const { store, tables } = remoteStore();
  const loan = { ...library().loans[1], dueOn: "2024-03-24", renewals: 1 };
  assert.deepEqual(await desk.renewLoan(store, 2), loan);
  assert.deepEqual(tables.loans[1], loan);
  await refused(desk.renewLoan(store, 1), "WANTED");
});

check("loans: renewing all goes on past refusals", async (desk) => {
  assert.deepEqual(await desk.renewAll(remoteStore().store, 1), [
    { id: 1, refused: "WANTED" },
    { id: 3, refused: "RENEWED_OUT" },
    { id: 2, dueOn: "2024-03-24" },
  ]);
});

check("reports: overdue loans", async (desk) => {
  assert.deepEqual(await desk.overdueReport(remoteStore().store, "2024-02-28"), [
    "Bread, reader2@example.com, 8 days",
    "Bread, reader3@example.com, 4 days",
    "Tides, reader1@example.com, 2 days",
  ]);
});

check("reports: popular titles", async (desk) => {
  const { store } = remoteStore();
  assert.deepEqual(await desk.popularTitles(store, 4), [
    "Tides",
    "Bread",
    "Apples, Pears",
    "Sails",
  ]);
  assert.deepEqual(await desk.popularTitles(store, 0), []);
});

check("reports: CSV in any order", async (desk) => {
  const csv = (...args) => desk.exportCsv(remoteStore().store, "books", ...args);
  assert.equal(await csv(["id"]), "id\n1\n2\n3\n4\n5\n6\n");
  assert.equal(await csv(["id"], "year"), "id\n6\n4\n1\n2\n3\n5\n");
  assert.equal(
    await csv(["title"], "-year"),
    'title\nSails\nBread\nKnots\nTides\n"Apples, Pears"\nMoss\n',
  );
  assert.equal(desk.csvLine(["a", null]), "a,\n");
});

check("reports: totals", async (desk) => {
  const expected = { books: 6, members: 6, loans: 7, holds: 5, payments: 0 };
  assert.deepEqual(await desk.totals(remoteStore().store), expected);
});

check("errors: missing tables read as empty", async (desk) => {
  const { store } = remoteStore({});
  assert.deepEqual(await desk.searchBooks(store), []);
  assert.deepEqual(await desk.overdueReport(store, today), []);
  assert.equal(await desk.exportCsv(store, "loans", ["id"]), "id\n");
  assert.equal(await desk.expireHolds(store, today), 0);
  await refused(desk.getBook(store, 1), "NOT_FOUND");
  assert.equal((await desk.registerMember(store, { name: "New", email: "new@example.com" })).id, 1);
});

check("errors: any other failure of the store reaches the caller", async (desk) => {
  const { store } = remoteStore();
  const down = Object.assign(new Error("The database is down"), { code: "DOWN" });
  const query = (request) =>
    ["holds", "payments"].includes(request.from) ? Promise.reject(down) : store.query(request);
  const failing = { ...store, query };
  await refused(desk.balance(failing, 1, today), "DOWN");
  await refused(desk.renewAll(failing, 1), "DOWN");
  await refused(desk.totals(failing), "DOWN");
});

check("overlap: the last copy is lent once", async (desk) => {
  const { store } = remoteStore();
  const lend = (bookId, memberId) => desk.lendBook(store, bookId, memberId, today);
  assert.deepEqual(await outcomes(lend(6, 2), lend(6, 5), lend(4, 5)), ["ok", "UNAVAILABLE", "ok"]);
});

check("overlap: a repeated change is refused", async (desk) => {
  const { store } = remoteStore();
  const changes = {
    EMAIL_TAKEN: () => desk.registerMember(store, { name: "New", email: "new@example.com" }),
    OVERPAID: () => desk.payFine(store, 6, 100, today),
    ALREADY_HELD: () => desk.placeHold(store, 6, 1, today),
    NOT_FOUND: () => desk.returnBook(store, 1, today),
    RENEWED_OUT: () => desk.renewLoan(store, 5),
  };
  for (const [code, change] of Object.entries(changes)) {
    assert.deepEqual(await outcomes(change(), change()), ["ok", code]);
  }
});

check("overlap: different changes take effect in the order of their calls", async (desk) => {
  const { store, tables } = remoteStore();
  const results = await outcomes(
    desk.suspendDebtors(store, 175, today),
    desk.lendBook(store, 6, 4, today),
    desk.expireHolds(store, today),
    desk.renewAll(store, 1),
    desk.placeHold(store, 2, 5, today),
    desk.renewLoan(store, 2),
  );
  assert.deepEqual(results, ["ok", "SUSPENDED", "ok", "ok", "ok", "WANTED"]);
  assert.deepEqual(
    tables.loans.slice(0, 3).map(({ renewals }) => renewals),
    [1, 1, 2],
  );
});
