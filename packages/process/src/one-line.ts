import { plainText } from "./plain-text.ts";

/** For places where a line break or a control character would mean something. */
export function oneLine(text: string, limit = Infinity): string {
  return clip(plainText(text).replace(/\s+/g, " ").trim(), limit);
}

/** At most `limit` characters; a cut is marked. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // Never leave half of a surrogate pair.
  return `${text.slice(0, Math.max(0, limit - 1)).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

export function shortList(items: readonly string[], most: number): string {
  const shown = items.slice(0, most).map((item) => oneLine(item, 200));
  return shown.join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
