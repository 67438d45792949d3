import { looksLikeBox } from "./box.ts";
import { headingLabel } from "./label.ts";
import type { Line } from "./lines.ts";

export interface Respelled {
  /** For the parser only. It has the file's lines, so the parser's line numbers hold for both. */
  text: string;
  /** The plain lines that have been made headings. */
  captions: Set<number>;
}

const CAPTION = /^(?:(\*\*|__).+\1:?|[\p{L}*_].*:)$/u;
const COMMANDS_CAPTION = /^\W*\w+ commands?\W*$/i;

/** Respells what people mean as a checklist but CommonMark would run into the paragraph above. */
export function respell(lines: readonly Line[]): Respelled {
  const captions = new Set<number>();
  const respelled = lines.map(({ text }, index) => {
    if (looksLikeBox(text)) return asListItem(text, lines[index + 1]?.text ?? "");
    if (isCaption(text.trimEnd(), lines, index)) {
      captions.add(index);
      return `###### ${text}`;
    }
    // A tag such as <details> would swallow the list below it.
    return text.replace(/^(\s*)<(?!!--|pre\b|script\b|style\b)/i, "$1&");
  });
  return { text: respelled.join("\n"), captions };
}

function asListItem(line: string, next: string): string {
  const isUnderlined = /^(?:-+|=+)\s*$/.test(next);
  if (line.trimStart().startsWith("[")) return isUnderlined ? line : line.replace("[", "- [");
  return (
    line
      .replace(/^(\s*)[•–]/, "$1-")
      // Only a list that counts from 1 may interrupt a paragraph.
      .replace(
        /^(\s*)(\d+)/,
        (_, indent: string, n: string) => indent + "1".padStart(n.length, "0"),
      )
      .replace(/^(\s*[^\s[]+)(?:\s{5,})?\[/, "$1 [")
  );
}

/** A plain line that names the list below it, such as `Phase 2: Storage` or `**Later**`. */
function isCaption(line: string, lines: readonly Line[], index: number): boolean {
  if (line.length > 200 || !/^(?:\p{L}|\*\*|__)/u.test(line)) return false;
  if (!CAPTION.test(line) && headingLabel(line) === null) return false;
  let next = index + 1;
  while (lines[next]?.text.trim() === "") next++;
  const below = lines[next]?.text ?? "";
  if (COMMANDS_CAPTION.test(line) && /^(?:[-*+] |```)/.test(below)) return true;
  return /^\S/.test(below) && looksLikeBox(below);
}
