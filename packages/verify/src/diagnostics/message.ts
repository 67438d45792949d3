import { clip } from "@pawl/process/text";

const MAX_MESSAGE = 700;
const MAX_LINE = 300;
const CHANGED = /^[-+] /;

/** A problem's cause in a few lines. Of a diff it keeps what differs. */
export function messageOf(lines: string[]): string {
  const flush = dedented(lines, /^ */);
  const diff = flush.findIndex((line) => CHANGED.test(line));
  const telling = flush.filter((line, n) => diff < 0 || n < diff || !line.startsWith("  "));
  const short = telling.map((line) => clip(line.trim().replace(/\s{2,}/g, " "), MAX_LINE));
  return clip(short.join("\n"), MAX_MESSAGE);
}

/** Drops the empty lines, and takes the first line's indentation off all that have it. */
export function dedented(lines: string[], indentation: RegExp): string[] {
  const texts = lines.filter((line) => line.trim() !== "");
  const indent = indentation.exec(texts[0] ?? "")?.[0] ?? "";
  return texts.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}
