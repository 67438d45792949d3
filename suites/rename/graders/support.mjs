import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";

export const today = "2024-03-01";

/** A check that gets the project's exports. It fails alone if they cannot be loaded, or if it hangs. */
export function check(name, body) {
  test(name, async () => {
    let timer;
    // The timer also keeps a deadlock from emptying the event loop, which would end every check.
    const hung = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error("The check never ended")), 20_000);
    });
    const loaded = import(pathToFileURL(path.resolve("src/index.js")).href);
    await Promise.race([loaded.then(body), hung]).finally(() => clearTimeout(timer));
  });
}

export function library() {
  const table = (fields, ...rows) =>
    rows.map((row, index) => ({
      id: index + 1,
      ...Object.fromEntries(fields.map((field, n) => [field, row[n]])),
    }));
  return {
    books: table(
      ["title", "author", "year", "copies", "tags"],
      ["Tides", "Harbour Office", 2019, 1, ["sea"]],
      ["Bread", "Mill Guild", 2022, 4, ["food"]],
      ["Knots", "Harbour Office", 2022, 1, ["sea", "craft"]],
      ["Apples, Pears", "Orchard Trust", 2001, 2, ["food"]],
      ["Sails", "Harbour Office", 2023, 1, ["sea"]],
      ["Moss", "Field Club", 1998, 1, []],
    ),
    members: table(
      ["name", "email", "suspended"],
      ...[1, 2, 3, 4, 5, 6].map((n) => [`Reader ${n}`, `reader${n}@example.com`, n === 6]),
    ),
    loans: table(
      ["bookId", "memberId", "dueOn", "returnedOn", "renewals"],
      [1, 1, "2024-02-26", null, 0],
      [2, 1, "2024-03-10", null, 0],
      [3, 1, "2024-02-28", null, 2],
      [2, 2, "2024-02-20", null, 0],
      [2, 3, "2024-02-24", null, 1],
      [4, 4, "2024-01-10", "2024-01-18", 0],
      [4, 6, "2024-01-05", "2024-01-09", 0],
    ),
    holds: table(
      ["bookId", "memberId", "placedOn"],
      [1, 2, "2024-02-12"],
      [1, 3, "2024-02-14"],
      [1, 4, "2024-02-10"],
      [5, 5, "2024-02-11"],
      [5, 2, "2024-02-25"],
    ),
  };
}

const operators = {
  "=": (actual, value) => actual === value,
  "!=": (actual, value) => actual !== value,
  "<": (actual, value) => actual < value,
  ">": (actual, value) => actual > value,
  in: (actual, values) => values.some((value) => value === actual),
};

/**
 * A store that keeps the new contract, with pages of two rows. Callers are graded against it, so that
 * a mistake in the project's own store costs only the store's checks. `seen.requests` lists its queries.
 */
export function remoteStore(tables = library()) {
  const seen = { tables, requests: [] };
  const store = {
    async query(request) {
      seen.requests.push(request);
      const { from, where = [], orderBy, limit = 2, cursor = "after-0" } = request;
      const { field, direction = "asc" } = orderBy ?? {};
      const valid =
        where.every(([, operator, value]) => operator in operators && value !== undefined) &&
        ["asc", "desc"].includes(direction) &&
        Number.isInteger(limit) &&
        limit > 0;
      if (!valid) throw new TypeError(`Bad request: ${JSON.stringify(request)}`);
      assert.ok(seen.requests.length < 2000, "The queries never end");
      if (!tables[from]) throw Object.assign(new Error(from), { code: "NO_SUCH_TABLE" });
      const sign = direction === "asc" ? 1 : -1;
      const rows = tables[from]
        .filter((row) =>
          where.every(([name, operator, value]) => operators[operator](row[name], value)),
        )
        .sort((a, b) => sign * (Number(a[field] > b[field]) - Number(a[field] < b[field])));
      const start = Number((cursor ?? "after-0").slice("after-".length));
      const end = start + Math.min(limit, 2);
      const page = {
        rows: structuredClone(rows.slice(start, end)),
        next: end < rows.length ? `after-${end}` : null,
      };
      // The answer takes time to arrive, and may be stale by then.
      return nextTurn(page);
    },
    insert(table, fields) {
      tables[table] ??= [];
      tables[table].push({ id: Math.max(0, ...ids(tables[table])) + 1, ...fields });
      return structuredClone(tables[table].at(-1));
    },
    update: (table, id, changes) =>
      structuredClone(
        Object.assign(
          tables[table].find((row) => row.id === id),
          changes,
        ),
      ),
    remove(table, id) {
      tables[table] = tables[table].filter((row) => row.id !== id);
    },
    dump: () => structuredClone(tables),
  };
  return { store, ...seen };
}

export const ids = (rows) => rows.map(({ id }) => id);

/** Asserts a rejection with this code. */
export const refused = (promise, code) => assert.rejects(promise, { code });

/** For calls that were made at once: `ok`, or the code of each one's rejection. */
export async function outcomes(...promises) {
  const settled = await Promise.allSettled(promises);
  return settled.map(({ status, reason }) => (status === "fulfilled" ? "ok" : reason.code));
}
