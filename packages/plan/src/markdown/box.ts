import type { Edit } from "../syntax/source.ts";
import type { Line } from "./lines.ts";

export interface Box {
  line: number;
  /** The offsets of what stands between the brackets. */
  start: number;
  end: number;
  /** Empty for an open box. */
  mark: string;
  ticked: boolean;
}

// A link such as `[x](url)` is no box, and nor is a tag such as `[P]`. A star after it means optional.
const BOX = String.raw`\[( {0,2}(?:[xX✓✔✅☑~/>!?*.-]\ufe0f? {0,2})?)\](?![(\[:,\]])(?:\*(?=\s))?`;
const BULLET = String.raw`(?:[-*+•–]|\d{1,9}[.)])`;
const LEADING_BOX = new RegExp(`^${BOX}`);
const BOX_LINE = new RegExp(String.raw`^\s*(?:${BULLET}\s*${BOX}\s*|\[[ xX]\]\s+)[^\s\]},]`);

/** The box that opens `content`, which is the text of a block that starts on this line. */
export function boxIn(content: string, lines: readonly Line[], line: number): Box | null {
  const inside = LEADING_BOX.exec(content)?.[1];
  const { text = "", offset = 0 } = lines[line] ?? {};
  if (inside === undefined) return null;
  const start = offset + text.indexOf("[") + 1;
  const mark = inside.trim();
  return { line, start, end: start + inside.length, mark, ticked: /[x✓✔✅☑]/i.test(mark) };
}

/** Whether a line would be a checklist item, if it stood by itself. */
export function looksLikeBox(line: string): boolean {
  return BOX_LINE.test(line);
}

/** Drops the box that opens a text. */
export function afterBox(text: string): string {
  return text.replace(LEADING_BOX, "").trimStart();
}

/** A line that is known to hold a box, without it. */
export function withoutBox(line: string): string {
  const open = line.indexOf("[");
  return line.slice(0, open) + afterBox(line.slice(open));
}

export function tick({ start, end }: Box, letter: string): Edit {
  return { start, end, text: letter };
}
