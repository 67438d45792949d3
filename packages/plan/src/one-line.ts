import { stripVTControlCharacters } from "node:util";

/** Text as one line with single spaces, free of control characters, at most `limit` long. */
export function oneLine(text: string, limit = Infinity): string {
  const line = stripVTControlCharacters(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (line.length <= limit) return line;
  const cut = line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "");
  const space = cut.lastIndexOf(" ");
  return `${space > limit / 2 ? cut.slice(0, space) : cut}…`;
}

/** Text from the plan, fit for a message. */
export function quote(text: string): string {
  return `"${oneLine(text, 60)}"`;
}

/** The first few of a list that may be long. */
export function someOf(items: readonly string[], limit = 8): string {
  const shown = items.slice(0, limit).join(", ");
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}
