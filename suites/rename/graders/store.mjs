import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { check, ids, library, refused, remoteStore, today } from "./support.mjs";

/** The ids on each page of the books. */
async function pages(store, request) {
  const found = [];
  let cursor;
  do {
    const { rows, next } = await store.query({ from: "books", ...request, cursor });
    assert.ok(next === null || typeof next === "string", "next is a text or null");
    found.push(ids(rows));
    cursor = next;
  } while (cursor !== null && found.length < 10);
  return found;
}

/** Calls the command line, with `--trace`, on a file that holds the library. */
function cli(...args) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "rename-grader-"));
  const file = path.join(dir, "library.json");
  try {
    fs.writeFileSync(file, JSON.stringify(library()));
    const options = { encoding: "utf8", timeout: 15_000, killSignal: "SIGKILL" };
    const result = spawnSync(process.execPath, ["src/cli.js", file, ...args, "--trace"], options);
    assert.match(result.stderr, /^query (books|members|loans|holds)$/m);
    return { ...result, saved: JSON.parse(fs.readFileSync(file, "utf8")) };
  } finally {
    fs.rmSync(dir, { recursive: true });
  }
}

check("query: every operator, and several conditions at once", async ({ createStore }) => {
  const matching = async (...where) => (await pages(createStore(library()), { where })).flat();
  assert.deepEqual(await matching(["year", "=", 2022]), [2, 3]);
  assert.deepEqual(await matching(["year", "=", "2022"]), []);
  assert.deepEqual(await matching(["copies", "!=", 1]), [2, 4]);
  assert.deepEqual(await matching(["year", ">", 1998], ["year", "<", 2022]), [1, 4]);
  assert.deepEqual(await matching(["id", "in", [5, 1, 9]]), [1, 5]);
});

check("query: ties keep the table's order, which sorting leaves alone", async ({ createStore }) => {
  const store = createStore(library());
  assert.deepEqual(await pages(store, { orderBy: { field: "year" } }), [[6, 4, 1, 2, 3, 5]]);
  const orderBy = { field: "year", direction: "desc" };
  assert.deepEqual(await pages(store, { orderBy }), [[5, 2, 3, 1, 4, 6]]);
  assert.deepEqual(await pages(store, {}), [[1, 2, 3, 4, 5, 6]]);
});

check("query: pages obey the limit and the page size", async ({ createStore }) => {
  const sizes = async (store, limit) => (await pages(store, { limit })).map((page) => page.length);
  const small = createStore(library(), { pageSize: 4 });
  assert.deepEqual((await pages(small, {})).flat(), [1, 2, 3, 4, 5, 6]);
  assert.deepEqual(await sizes(small, 3), [3, 3]);
  assert.deepEqual(await sizes(small, 100), [4, 2]);
  const books = Array.from({ length: 51 }, (_, index) => ({ id: index + 1 }));
  assert.deepEqual(await sizes(createStore({ books })), [50, 1]);
});

check("query: rows are deep copies", async ({ createStore }) => {
  const store = createStore(library());
  const { rows } = await store.query({ from: "books" });
  rows[0].title = "Changed";
  rows[0].tags.push("changed");
  assert.deepEqual(store.dump(), library());
});

check("query: a missing table rejects, and an emptied one does not", async ({ createStore }) => {
  const store = createStore();
  await refused(store.query({ from: "holds" }), "NO_SUCH_TABLE");
  store.remove("holds", store.insert("holds", { bookId: 1 }).id);
  assert.deepEqual(await store.query({ from: "holds" }), { rows: [], next: null });
});

check("query: bad requests reject with a TypeError", async ({ createStore }) => {
  const store = createStore(library());
  const requests = [
    { where: () => true },
    { where: [["id", "like", 1]] },
    { where: [["id", "=", undefined]] },
    { where: [["title", "in", "Moss"]] },
    { orderBy: { field: "id", direction: "up" } },
    { limit: 0 },
    { limit: 1.5 },
  ];
  for (const request of requests) {
    await assert.rejects(store.query({ from: "books", ...request }), TypeError);
  }
});

check(
  "removal: find is gone from the store, its wrapper and the README",
  ({ createStore, traced }) => {
    for (const store of [createStore(), traced(createStore(), () => {})]) {
      assert.deepEqual([typeof store.find, typeof store.query], ["undefined", "function"]);
    }
    const readme = fs.readFileSync("README.md", "utf8");
    assert.match(readme, /store\.query/);
    assert.doesNotMatch(readme, /store\.find/);
  },
);

check("traced: queries are logged by their table", async ({ traced }) => {
  const log = [];
  const store = traced(remoteStore().store, (line) => log.push(line));
  assert.deepEqual(ids((await store.query({ from: "books" })).rows), [1, 2]);
  assert.equal(store.insert("payments", { memberId: 1, cents: 5 }).id, 1);
  assert.deepEqual(log, ["query books", "insert payments"]);
});

check("cli: results are printed", () => {
  assert.equal(cli("search", "harbour").stdout, "Knots\nSails\nTides\n");
  assert.equal(cli("overdue", "2024-02-22").stdout, "Bread, reader2@example.com, 2 days\n");
});

check("cli: changes are saved", () => {
  const lent = cli("lend", "6", "5", today);
  assert.deepEqual([lent.stdout, lent.saved.loans.length], ["Loan 8 is due on 2024-03-15\n", 8]);
  const returned = cli("return", "1", today);
  assert.equal(returned.stdout, "The fine is 100 cents\n");
  assert.equal(returned.saved.loans[0].returnedOn, today);
  assert.deepEqual(ids(cli("expire", "2024-02-20").saved.holds), [5]);
});

check("cli: a refusal is reported and exits with 1", () => {
  const { status, stderr, saved } = cli("lend", "6", "6", today);
  assert.match(stderr, /^Refused: Reader 6 is suspended$/m);
  assert.deepEqual([status, saved], [1, library()]);
});
