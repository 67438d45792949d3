import { PlanError } from "../error.ts";
import { isKnownWord, MARK_KEYS } from "../fields/done-mark.ts";
import { Fields } from "../fields/fields.ts";
import { meaningOf, translateStatus } from "../fields/status-words.ts";
import { TEXT_KEYS } from "../fields/wording.ts";
import { MAX_TASKS } from "../limits.ts";
import type { Listed } from "../list/task-list.ts";
import type { Reading, SpecReader, Warn } from "../reading.ts";
import { readListed } from "../structured.ts";
import { parseCsv, type Cell } from "../syntax/csv.ts";
import { locate } from "../syntax/source.ts";
import { tooManyTasks } from "../syntax/too-large.ts";
import { entryOf, listOf, textNode, type Entry, type Tree } from "../syntax/tree.ts";
import { columnKey, fieldsOf } from "./columns.ts";
import type { Layout } from "./recognise.ts";
import { endOf, tableEditor, withNewColumn } from "./table-edit.ts";

const LINK_FIELDS = ["dependsOn", "blocks", "parent"];
const FLAG = /^(?:true|false|yes|no|y|n|[01x])$/i;

/** A plan with a task in each row, as trackers and spreadsheets export it. */
export function readTable(
  text: string,
  { delimiter, header }: Layout,
  warn: Warn,
  readSpec?: SpecReader,
): Reading {
  const all = parseCsv(text, delimiter);
  const names = (all[header] ?? []).map((cell) => cell.text);
  const keys = names.map(columnKey);
  // Long sheets repeat their header.
  const isHeader = (row: Cell[]): boolean => row.every((cell, at) => cell.text === names[at]);
  const rows = all
    .slice(header + 1)
    .filter((row) => filledIn(row).length > 0 && !isHeader(row) && !isTotal(row));
  checkRows(rows, names.length, text);

  const fields = fieldsOf(names);
  const markAt = chooseMarkColumn(fields, rows);
  const tasks: Listed[] = [];
  let section: string[] = [];
  for (const row of rows) {
    const [only, second] = filledIn(row);
    const field = only && fields[row.indexOf(only)];
    if (only && !second && only === row[0] && !TEXT_KEYS.includes(columnKey(field ?? ""))) {
      section = [only.text.trim()];
      continue;
    }
    const entries = entriesOf(row, fields, markAt);
    const start = row[0]?.start ?? 0;
    const node = { kind: "map" as const, entries, start, end: start };
    const owner = `Task ${tasks.length + 1}`;
    translateStatus(node, new Fields(node, owner, text));
    tasks.push({ name: null, groups: section, fields: new Fields(node, owner, text) });
  }
  if (tasks.length === 0)
    throw new PlanError("The table has a header, but no tasks.", "Add a row for each task.");

  const tree: Tree = {
    syntax: "csv",
    root: listOf(tasks.map((task) => task.fields.node)),
    isShared: () => false,
    ...tableEditor(text, delimiter, rows, markAt),
  };
  const isJira = keys.includes("issuekey") || keys.includes("workitemkey");
  const isLinear = keys.includes("team") && keys.includes("cyclenumber");
  const dialect = {
    format: isJira ? "jira-csv" : isLinear ? "linear-csv" : "csv",
    mark: { key: "status", value: "done" },
    isExport: isJira || isLinear,
    hasLooseNames: !isJira && !isLinear,
  };
  const list = { key: null, tag: null, headers: [], tasks };
  const reading = readListed(tree, list, dialect, warn, readSpec);
  const table = all.slice(header);
  return {
    ...reading,
    context: all
      .slice(0, header)
      .map((row) =>
        filledIn(row)
          .map((cell) => cell.text.trim())
          .join(" "),
      )
      .filter((line) => line !== "" && !/^sep=/i.test(line))
      .join("\n"),
    markDone: (positions) => withNewColumn(reading.markDone(positions), delimiter, table, markAt),
  };
}

/** A sheet's line of sums. */
function isTotal(row: readonly Cell[]): boolean {
  const [label = "", ...sums] = filledIn(row).map(({ text }) => text.trim());
  return (
    /^(?:sub|grand )?totals?:?$/i.test(label) &&
    sums.every((sum) => /^\d[\d.,]* ?\S{0,5}$/.test(sum))
  );
}

function checkRows(rows: readonly Cell[][], width: number, text: string): void {
  if (rows.length > MAX_TASKS) throw tooManyTasks();
  const [extra] = rows.flatMap((row) => filledIn(row.slice(width)));
  if (extra === undefined) return;
  throw new PlanError(
    `A row has more cells than the header has columns (${locate(text, extra.start)}).`,
    "Put quotes around each cell that holds the separator, or name the further column.",
  );
}

/** The index of the column that says what is done, which may be one to add. It renames fields to fit. */
function chooseMarkColumn(fields: string[], rows: readonly Cell[][]): number {
  const valuesAt = (at: number): string[] => rows.flatMap((row) => row[at]?.text.trim() || []);
  const holdsMarks = (at: number): boolean =>
    valuesAt(at).some((value) => FLAG.test(value) || isKnownWord(textNode(value)));
  const isStatusLike = (field: string, at: number): boolean => {
    const meanings = valuesAt(at).map(meaningOf);
    const fits = meanings.length > 0 && !meanings.includes(null);
    return (
      /status$/i.test(field) || (fits && (meanings.includes("done") || /progress/i.test(field)))
    );
  };
  const named = MARK_KEYS.map((key) => fields.indexOf(key)).filter((at) => at >= 0);
  // Beside a status, "Completed" is a date.
  const [chosen = fields.findIndex(isStatusLike)] = [
    ...named.filter(holdsMarks),
    ...named.filter((at) => fields[at] === "status"),
    ...named,
  ];
  for (const at of named) if (at !== chosen) fields[at] = `${fields[at]} (column)`;
  if (named.length > 0) return chosen;
  const width = rows.reduce((most, row) => Math.max(most, row.length), fields.length);
  const at = chosen >= 0 ? chosen : width;
  fields[at] = "status";
  return at;
}

function entriesOf(row: readonly Cell[], fields: readonly string[], markAt: number): Entry[] {
  const nodeOf = ({ text, start, end }: Cell): Entry["value"] =>
    textNode(text.replace(/\r\n?/g, "\n"), start, end);
  const plain = fields.flatMap((field, at) => {
    const cell = row[at] ?? endOf(row);
    const isWanted = at === markAt || (cell.text.trim() !== "" && !LINK_FIELDS.includes(field));
    return isWanted ? [entryOf(field, nodeOf(cell))] : [];
  });
  const links = LINK_FIELDS.filter((field) => fields.includes(field)).map((field) => {
    const cells = filledIn(row.filter((_, at) => fields[at] === field));
    return entryOf(field, listOf(cells.map(nodeOf), row[0]?.start));
  });
  return [...plain, ...links];
}

function filledIn(row: readonly Cell[]): Cell[] {
  return row.filter((cell) => cell.text.trim() !== "");
}
