import { stripVTControlCharacters } from "node:util";

/**
 * Text as one line, cut at a word. Stored task ids and hashes are made from it, so it must not
 * change, and cannot be the shared `oneLine`, which treats control characters differently.
 */
export function normalize(text: string, limit = Infinity): string {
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
  return `"${normalize(text, 60)}"`;
}

/** The first few of a list that may be long. */
export function someOf(items: readonly string[], limit = 8): string {
  const shown = items.slice(0, limit).join(", ");
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

/** A lower-case word, in capitals or with one if `model` is written so. */
export function inCaseOf(model: string, word: string): string {
  if (/^[A-Z][^a-z]*$/.test(model)) return word.toUpperCase();
  return /^[A-Z]/.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}
