import { PlanError } from "../error.ts";
import { firstRows } from "../syntax/csv.ts";
import { isKnownColumn, namesText } from "./columns.ts";

export interface Layout {
  delimiter: string;
  /** The index of the row that names the columns. */
  header: number;
}

const DELIMITERS = [",", ";", "\t"];
const ROWS_SEEN = 40;
const MAX_TITLE_ROWS = 8;
/** Lines that begin JSON, YAML or the body of a Markdown plan. */
const OTHER_SYNTAX = /^(?:[{[|`]|[-*+] |---|##|\d+\. |\w+:\s*(?:$|[|>]))/;

/** Where the header of a table of tasks is. Null for any other text. */
export function findLayout(text: string): Layout | null {
  const found = DELIMITERS.flatMap((delimiter) => {
    const rows = firstRows(text, delimiter, ROWS_SEEN);
    let titles = 0;
    for (const [header, row] of rows.entries()) {
      if (!isFilled(row)) continue;
      if (OTHER_SYNTAX.test(row[0] ?? "") || titles++ > MAX_TITLE_ROWS) break;
      const known = row.filter(isKnownColumn).length;
      const below = rows.slice(header + 1).filter(isFilled);
      // A row that groups the columns stands above the one that names them.
      const [next = []] = below;
      const isGrouping = next.filter(isKnownColumn).length > known && next.some(namesText);
      if (!isGrouping && isHeader(row, known, below)) return [{ delimiter, header, known }];
    }
    return [];
  });
  return found.sort((a, b) => b.known - a.known)[0] ?? null;
}

/** A table whose columns Pawl cannot tell would otherwise be taken for prose, or for broken YAML. */
export function refuseUnknownTable(text: string): void {
  const isTable = DELIMITERS.some((delimiter) => {
    const rows = firstRows(text, delimiter, ROWS_SEEN).filter(isFilled);
    const [first = []] = rows;
    return (
      rows.length > 1 &&
      first.length > 2 &&
      !/^(?:# |\/[/*])|: /.test(first[0] ?? "") &&
      !OTHER_SYNTAX.test(first[0] ?? "") &&
      first.every((name) => name.length < 60) &&
      rows.every((row) => row.length === first.length)
    );
  });
  if (!isTable) return;
  throw new PlanError(
    "The plan is a table, but no column has a name that says it holds the tasks.",
    'Name that column "Title", and the others "Description", "Status", "ID" or "Depends on" as they fit.',
  );
}

function isHeader(row: string[], known: number, below: string[][]): boolean {
  if (row.length < 2 || !row.some(namesText)) return false;
  // A sentence may list such words too, but the lines below it do not have its commas.
  if (known < 2) return below.length > 0 && below.every(({ length }) => length === row.length);
  return below.filter(({ length }) => length > 1).length * 2 >= below.length;
}

function isFilled(row: string[]): boolean {
  return row.some((cell) => cell.trim() !== "");
}
