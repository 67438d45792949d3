import { PlanError } from "../error.ts";

export interface Line {
  text: string;
  /** Where the line starts in the file's text. */
  offset: number;
}

/** Line indexes, the end excluded. */
export interface Range {
  start: number;
  end: number;
}

// The parser keeps several numbers for each line, and 20 MB of empty ones would take gigabytes.
const MAX_LINES = 1_000_000;
// What pasting leaves before a bullet: a second BOM, a zero-width space, a terminal's colour code.
const INVISIBLE = /^(?:[\ufeff\u200b]|\p{Cc}\[[\d;]{1,20}m){1,8}/u;

/** A Markdown file's lines. Front matter and a fence around the whole file are left blank. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const line of eachLine(text, bodyOf(text))) {
    if (lines.push(line) > MAX_LINES) {
      throw new PlanError(
        "The plan has more than a million lines.",
        "Split it into smaller plans, of at most 50,000 tasks each.",
      );
    }
  }
  return lines;
}

/** The offsets between which the Markdown proper stands. */
export function bodyOf(text: string): { from: number; to: number } {
  const fence = /^\s*(`{3,})(?:markdown|md)[ \t]*[\r\n]/i.exec(text);
  const [opening = "", ticks = ""] = fence ?? [];
  const trimmed = text.trimEnd();
  const isFenced = fence !== null && trimmed.endsWith(ticks);
  const from = isFenced ? opening.length : 0;
  const to = isFenced ? trimmed.length - ticks.length : text.length;
  return { from: from + frontMatterLength(text.slice(from, to)), to };
}

/** Dedented, and without the blank lines around it. */
export function textOf(lines: readonly string[]): string {
  const indent = lines.reduce((least, line) => {
    const first = line.search(/\S/);
    return first === -1 ? least : Math.min(least, first);
  }, Infinity);
  return lines
    .map((line) => line.slice(indent).trimEnd())
    .join("\n")
    .trim();
}

export function textIn(lines: readonly Line[], { start, end }: Range): string {
  return textOf(lines.slice(start, end).map(({ text }) => text));
}

function* eachLine(text: string, body: { from: number; to: number }): Generator<Line> {
  let offset = 0;
  for (const { 0: lineEnd, index } of text.matchAll(/\r\n?|\n|$/g)) {
    const content = offset < body.from ? "" : text.slice(offset, Math.min(index, body.to));
    const skipped = INVISIBLE.exec(content)?.[0].length ?? 0;
    yield { text: content.slice(skipped).replaceAll("\u00a0", " "), offset: offset + skipped };
    offset = index + lineEnd.length;
  }
}

function frontMatterLength(text: string): number {
  const opening = /^\s*(---|\+\+\+)[ \t]*[\r\n]\s*[\w"'-]{1,80} ?[:=]/.exec(text);
  if (opening === null) return 0;
  const closing = opening[1] === "---" ? /^(?:---|\.\.\.)[ \t]*$/gm : /^\+\+\+[ \t]*$/gm;
  closing.lastIndex = opening[0].length;
  if (closing.exec(text) === null) return 0;
  // Two rules may as well stand around a checklist.
  return /^[-*+] \[[ xX]\] /m.test(text.slice(0, closing.lastIndex)) ? 0 : closing.lastIndex;
}
