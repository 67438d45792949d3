import { spellCell, type Cell } from "../syntax/csv.ts";
import { insert, type Edit } from "../syntax/source.ts";
import type { Editor } from "../syntax/tree.ts";
import { inCaseOf } from "../text.ts";

/** Sets a cell of the column that holds the marks. A row may end before that column. */
export function tableEditor(
  text: string,
  delimiter: string,
  rows: readonly Cell[][],
  column: number,
): Editor {
  const byStart = new Map(rows.map((row) => [(row[column] ?? endOf(row)).start, row]));
  const yes = rows
    .map((row) => row[column]?.text.trim() ?? "")
    .find((word) => /^(?:true|yes|y|1|x)$/i.test(word));
  return {
    replace({ start, end, text: old }, value) {
      const missing = Math.max(0, column + 1 - (byStart.get(start)?.length ?? 0));
      const word =
        typeof value === "boolean"
          ? ((value ? yes : undefined) ?? inCaseOf(old, String(value)))
          : String(value);
      const cell = spellCell(word, delimiter, end > start && text[start] === '"');
      return [{ start, end, text: delimiter.repeat(missing) + cell }];
    },
    append() {
      throw new RangeError("Every row has a cell for its mark");
    },
  };
}

/** The first mark of a table that has no column for it adds one, to every row so that they stay even. */
export function withNewColumn(
  marks: Edit[],
  delimiter: string,
  [header = [], ...rows]: readonly Cell[][],
  column: number,
): Edit[] {
  if (marks.length === 0 || column < header.length) return marks;
  const marked = new Set(marks.map(({ start }) => start));
  const others = rows.filter((row) => row.length === column && !marked.has(endOf(row).start));
  return [
    insert(endOf(header).start, `${delimiter.repeat(column + 1 - header.length)}Status`),
    ...marks,
    ...others.map((row) => insert(endOf(row).start, delimiter)),
  ];
}

/** The cell that a short row lacks. */
export function endOf(row: readonly Cell[]): Cell {
  const end = row.at(-1)?.end ?? 0;
  return { text: "", start: end, end };
}
