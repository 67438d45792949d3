const operators = new Map([
  ["=", (actual, value) => actual === value],
  ["!=", (actual, value) => actual !== value],
  ["<", (actual, value) => actual < value],
  [">", (actual, value) => actual > value],
  ["in", (actual, values) => values.includes(actual)],
]);

/** A store in memory, which starts as a copy of `initial`: lists of rows, by table. */
export function createStore(initial = {}, { pageSize = 50 } = {}) {
  const tables = structuredClone(initial);
  return {
    /** One page of copies of the rows that match, and the cursor of the next page or `null`. */
    async query({ from, where = [], orderBy, limit = pageSize, cursor = "0" }) {
      if (!Array.isArray(where)) throw new TypeError("where must be a list");
      if (!Number.isInteger(limit) || limit < 1) throw new TypeError(`Bad limit: ${limit}`);
      const tests = where.map(condition);
      const compare = orderBy && order(orderBy);
      if (!Object.hasOwn(tables, from)) {
        throw Object.assign(new Error(`No table ${from}`), { code: "NO_SUCH_TABLE" });
      }
      const rows = tables[from].filter((row) => tests.every((holds) => holds(row)));
      if (compare) rows.sort(compare);
      const start = Number(cursor);
      const end = start + Math.min(limit, pageSize);
      return {
        rows: structuredClone(rows.slice(start, end)),
        next: end < rows.length ? String(end) : null,
      };
    },

    /** Adds a row under the next id, and returns a copy of it. */
    insert(table, fields) {
      const rows = (tables[table] ??= []);
      const row = { id: Math.max(0, ...rows.map(({ id }) => id)) + 1, ...fields };
      rows.push(structuredClone(row));
      return row;
    },

    /** Changes a row, and returns a copy of it. */
    update(table, id, changes) {
      const row = tables[table].find((candidate) => candidate.id === id);
      return structuredClone(Object.assign(row, structuredClone(changes)));
    },

    remove(table, id) {
      tables[table] = tables[table].filter((row) => row.id !== id);
    },

    /** A copy of everything, for saving. */
    dump() {
      return structuredClone(tables);
    },
  };
}

function condition([field, operator, value]) {
  const holds = operators.get(operator);
  if (!holds || value === undefined || (operator === "in" && !Array.isArray(value))) {
    throw new TypeError(`Bad condition on ${field}`);
  }
  return (row) => holds(row[field], value);
}

function order({ field, direction = "asc" }) {
  if (!["asc", "desc"].includes(direction)) throw new TypeError(`Bad direction: ${direction}`);
  return by(field, direction === "asc" ? 1 : -1);
}

function by(field, sign) {
  return (a, b) => sign * (Number(a[field] > b[field]) - Number(a[field] < b[field]));
}
