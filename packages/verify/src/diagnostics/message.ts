const MAX_MESSAGE = 700;
const MAX_LINE = 300;
const CHANGED = /^[-+] /;

/** A problem's cause in a few lines. Of a diff it keeps what differs. */
export function messageOf(lines: string[]): string {
  const texts = lines.filter((line) => line.trim() !== "");
  const indent = /^ */.exec(texts[0] ?? "")?.[0] ?? "";
  const flush = texts.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  const diff = flush.findIndex((line) => CHANGED.test(line));
  const telling = flush.filter((line, n) => diff < 0 || n < diff || !line.startsWith("  "));
  const short = telling.map((line) => clip(line.trim().replace(/\s{2,}/g, " "), MAX_LINE));
  return clip(short.join("\n"), MAX_MESSAGE);
}

export function clip(text: string, room: number): string {
  if (text.length <= room) return text;
  return `${text.slice(0, Math.max(0, room - 1)).replace(/[\ud800-\udbff]$/, "")}…`;
}
