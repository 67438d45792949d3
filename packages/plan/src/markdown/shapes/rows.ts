import MarkdownIt, { type Token } from "markdown-it";
import { plainKey } from "../../fields/fields.ts";
import type { Sign } from "../account/candidate.ts";
import { keysOf, numberKey } from "../account/keys.ts";
import { descendants } from "../blocks.ts";
import type { Document } from "../document.ts";
import { type Section, sectionsIn } from "../outline.ts";
import { isSettled, type Status, statusIn } from "../status.ts";
import { isIllustration } from "../units.ts";

/** A table that has a column for a title. Columns are counted from 0, and -1 is none. */
export interface Table {
  section: Section;
  names: string[];
  columns: { id: number; title: number; status: number };
  /** Its header speaks of tasks, and not of features or parts, which may be a report. */
  namesTasks: boolean;
  rows: Row[];
}

/** Any table, before its columns have a meaning. */
export interface Grid {
  section: Section;
  names: string[];
  body: Pick<Row, "line" | "cells">[];
}

export interface Row {
  line: number;
  cells: string[];
  id: string;
  keys: string[];
  status: Status;
}

const ID = /^(?:|id|no|nr|num|number|key|(?:task|story|issue|ticket)(?:id|no))$/;
const STAGE = /^(?:phase|step|stage|milestone)$/;
const TASK = /^(?:task|todo|story|workitem|action|issue|ticket)s?(?:name|title|description)?$/;
/** In the order in which they are taken for the title. */
const TITLES = [
  /^title$/,
  TASK,
  /^(?:name|summary|item|feature|deliverable|work|what)$/,
  /^description$/,
  STAGE,
];
const REMARKS = /^(?:notes?|details|scope|goal|objective)$/;
const STATUS = /^(?:status|state|done|completed?)$/;
const BARE_ID = /^(?:task |phase |#)?[a-z]{0,10}[-.]?\d[\w.-]{0,12}$/i;
const DELIMITER = /^(?=.*\|)(?=.*-)[\s|:-]*$|^\s*\| ?:?---+:? ?\|/;
const MAX_COLUMNS = 100;

const parser = new MarkdownIt("zero").enable("table");

export function tablesIn(document: Document): Table[] {
  return gridsIn(document).flatMap((grid) => tableOf(grid) ?? []);
}

export function gridsIn({ root, lines }: Document): Grid[] {
  return sectionsIn(root).flatMap((section) => {
    if (isIllustration(section)) return [];
    // An empty line does not end a table here, since the rows below it would be lost.
    const runs: number[][] = [];
    let run: number[] = [];
    for (const { start, end } of descendants(section.blocks).filter(
      ({ kind }) => kind === "paragraph",
    )) {
      for (let line = start; line < end; line++) {
        const text = lines[line]?.text ?? "";
        if (text.length < 2000 && DELIMITER.test(text) && run.length > 0 && !isDashes(text, run))
          runs.push((run = [...run.splice(-1), line]));
        else if (text.includes("|")) run.push(line);
        else run = [];
      }
    }
    return runs.flatMap(
      (numbers) =>
        gridOf(
          section,
          numbers,
          numbers.map((line) => lines[line]?.text.trim() ?? ""),
        ) ?? [],
    );
  });
}

/** A row of single dashes within a table is an empty row, and no second header's rule. */
function isDashes(text: string, run: readonly number[]): boolean {
  return run.length > 1 && !text.includes("--");
}

/** The rows of the tables that list work: those with a status, and those that number their tasks. */
export function rowSigns(tables: readonly Table[]): Sign[] {
  return tables
    .filter(({ namesTasks, columns, names }) =>
      columns.status === -1
        ? columns.id !== -1 && TASK.test(plainKey(names[columns.title] ?? ""))
        : namesTasks,
    )
    .flatMap(({ rows }) => rows)
    .map(({ line, keys, status }) => ({
      kind: "table rows",
      start: line,
      end: line + 1,
      keys,
      done: isSettled(status),
    }));
}

function gridOf(
  section: Section,
  numbers: readonly number[],
  texts: readonly string[],
): Grid | null {
  const tokens: Token[] = [];
  parser.block.parse(widened(texts).join("\n"), parser, {}, tokens);
  if (tokens[0]?.type !== "table_open") return null;
  const parsed: Pick<Row, "line" | "cells">[] = [];
  for (const { type, map, content } of tokens) {
    if (type === "table_close") break;
    if (type === "tr_open") parsed.push({ line: numbers[map?.[0] ?? 0] ?? 0, cells: [] });
    if (type === "inline") parsed.at(-1)?.cells.push(content);
  }
  const [header, ...body] = parsed;
  return { section, names: header?.cells.map(bare) ?? [], body };
}

function tableOf({ section, names, body }: Grid): Table | null {
  const keys = names.map((name) =>
    /^[✅✓✔☑]/u.test(name) ? "done" : name.toLowerCase().replace(/[^\p{L}]/gu, ""),
  );
  const filled = body.filter(({ cells }) => cells.filter((cell) => !/^-*$/.test(cell)).length > 0);
  const all = (column: number, test: (cell: string) => boolean): boolean =>
    filled.some(({ cells }) => cells[column]) &&
    filled.every(({ cells }) => !cells[column] || test(bare(cells[column])));
  const isIds = (column: number): boolean => all(column, (cell) => BARE_ID.test(cell));

  const named = keys.findIndex((key) => STATUS.test(key));
  const status =
    named === -1 ? keys.findIndex((_, at) => all(at, (cell) => /^\[[ xX]?\]$/.test(cell))) : named;
  // Beside a column "Task" of bare numbers, the remarks are all that says what each is.
  const titles = status !== -1 && TASK.test(keys[0] ?? "") ? [...TITLES, REMARKS] : TITLES;
  const title = titles
    .map((name) => keys.findIndex((key, at) => name.test(key) && !isIds(at)))
    .find((at) => at !== -1);
  if (title === undefined) return null;
  const id = keys.findIndex(
    (key, at) =>
      at !== status &&
      (ID.test(key) || (at === 0 && (TASK.test(key) || STAGE.test(key)) && isIds(at))),
  );
  const word = [keys[id], keys[title]].find((key) => STAGE.test(key ?? "")) ?? "task";
  const rows = filled
    // A row with nothing but bold text is a heading within the table.
    .filter(
      ({ cells }) =>
        cells[title] &&
        !/^total\b/i.test(bare(cells[title])) &&
        (cells.filter(Boolean).length > 1 || !cells[title].startsWith("**")),
    )
    .map(({ line, cells }): Row => {
      const own = bare(cells[id] ?? "").replace(/^(?:task |phase |#)|^[-–—]$/i, "");
      const number = own || /^(\d[\d.]*?)[.:]? /.exec(bare(cells[title] ?? ""))?.[1];
      const titled = keysOf(bare(cells[title] ?? "")).filter(
        (key) => !number || !key.includes(" "),
      );
      return {
        line,
        cells,
        id: own,
        keys: [...(number ? [numberKey(word, number)] : []), ...titled],
        status: statusIn(cells[status] ?? ""),
      };
    });
  const namesTasks =
    id !== -1 ||
    keys.some((key) => TASK.test(key) || key === "title") ||
    STAGE.test(keys[title] ?? "");
  return { section, names, columns: { id, title, status }, namesTasks, rows };
}

/** The parser drops the cells that a row has beyond its header, and a table whose rule is miscounted. */
function widened([header = "", , ...rows]: readonly string[]): string[] {
  const inner = (row: string): string => row.replace(/^\||(?<!\\)\|$/g, "");
  const widthOf = (row: string): number => inner(row).split(/(?<!\\)\|/).length;
  const own = widthOf(header);
  const width = Math.min(
    MAX_COLUMNS,
    rows.reduce((most, row) => Math.max(most, widthOf(row)), own),
  );
  return [
    `|${inner(header)}|${"more|".repeat(Math.max(width - own, 0))}`,
    `${"|-".repeat(width)}|`,
    ...rows,
  ];
}

/** Without the emphasis or the link around it. */
export function bare(cell: string): string {
  return cell.replace(/^(\*\*|__|`)([^*`]+)\1$/, "$2").replace(/^\[([^\]]+)\]\([^()]*\)$/, "$1");
}
