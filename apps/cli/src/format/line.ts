import { plainText } from "@pawl/process/text";

/**
 * All text for people is built as lines and goes out through `render`, the one place that strips
 * control characters and adds colour. So no caller has to know which text came from an agent.
 */
export type Line = Span[];
export type Span = string | { text: string; style: Style };

/** The most characters of a title, a command or the like that are shown in one line. */
export const LINE_LIMIT = 200;

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
type Style = keyof typeof STYLES;

export function render(line: Line, colour: boolean): string {
  const spans = line.map((span) => {
    const text = plainText(textOf(span)).replaceAll("\n", " ");
    if (!colour || typeof span === "string" || text === "") return text;
    return `\u001B[${STYLES[span.style]}m${text}\u001B[0m`;
  });
  return spans.join("");
}

const styled =
  (style: Style) =>
  (text: string): Span => ({ text, style });

export const bold = styled("bold");
export const dim = styled("dim");
export const red = styled("red");
export const green = styled("green");
export const yellow = styled("yellow");
export const cyan = styled("cyan");

/** Text that keeps its line breaks. */
export function block(text: string, indent = ""): Line[] {
  const plain = plainText(text).trimEnd();
  return plain === "" ? [] : plain.split("\n").map((line) => [indent + line]);
}

export function firstLines(lines: Line[], most: number, indent: string): Line[] {
  if (lines.length <= most + 1) return lines;
  return [...lines.slice(0, most), [indent, dim(`… ${lines.length - most} more lines`)]];
}

/** Aligns the cells in columns, and leaves out a column that is empty. */
export function table(rows: Span[][]): Line[] {
  const widthOf = (cell: Span = ""): number => render([cell], false).length;
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0),
  );
  return rows.map((row) => {
    const last = row.findLastIndex((cell) => widthOf(cell) > 0);
    return row.slice(0, last + 1).flatMap((cell, column) => {
      const width = widths[column] ?? 0;
      return column === last || width === 0
        ? [cell]
        : [cell, " ".repeat(width - widthOf(cell) + 2)];
    });
  });
}

/** A line for each value, with the label beside the first. */
export function labelled(entries: [label: string, values: Span[]][]): Line[] {
  const rows = entries.flatMap(([label, values]) =>
    values.map((value, index) => [dim(index === 0 ? label : ""), value]),
  );
  return indented(table(rows));
}

export function indented(lines: Line[]): Line[] {
  return lines.map((line) => ["  ", ...line]);
}

function textOf(span: Span): string {
  return typeof span === "string" ? span : span.text;
}
