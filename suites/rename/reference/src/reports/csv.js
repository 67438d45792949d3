import { readRows } from "../rows.js";

/** A table as CSV, with a heading. `sort` is a field, with `-` before it to descend. */
export async function exportCsv(store, table, columns, sort) {
  const rows = await readRows(store, { from: table, orderBy: sort ? parseSort(sort) : undefined });
  const records = rows.map((row) => columns.map((column) => row[column]));
  return [columns, ...records].map(csvLine).join("");
}

export function csvLine(values) {
  return `${values.map(csvField).join(",")}\n`;
}

function parseSort(sort) {
  return sort.startsWith("-") ? { field: sort.slice(1), direction: "desc" } : { field: sort };
}

function csvField(value) {
  const text = String(value ?? "");
  return /[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
