import type { Diagnostic } from "@pawl/engine/ports";
import { clip } from "@pawl/process/text";
import { MAX_DIAGNOSTICS } from "../diagnostics/parser.ts";
import { shorten } from "../diagnostics/test-message.ts";

const ROOM = 1070;
const MIN_SHARE = 350;
const MAX_TITLE = 240;

/** As many diagnostics as fit, the first ones first, and how many are left. */
export function describe(diagnostics: Diagnostic[]): string {
  const share = Math.max(MIN_SHARE, Math.floor(ROOM / diagnostics.length) - 1);
  const entries: string[] = [];
  for (const [n, diagnostic] of diagnostics.entries()) {
    // One cause can fail many tests, and should not crowd out the next.
    const isRepeat =
      diagnostic.message.length > 80 && diagnostic.message === diagnostics[n - 1]?.message;
    const entry = entryFor(isRepeat ? { ...diagnostic, message: "The same" } : diagnostic, share);
    if ([...entries, entry].join("\n").length > ROOM) break;
    entries.push(entry);
  }
  const left = diagnostics.length - entries.length;
  const atLeast = diagnostics.length >= MAX_DIAGNOSTICS ? "at least " : "";
  return [...entries, ...(left > 0 ? [`… and ${atLeast}${left} more`] : [])].join("\n");
}

function entryFor({ file, line, rule, message }: Diagnostic, share: number): string {
  const place = file !== null && line !== null ? `${file}:${line}` : file;
  const title = clip([place, rule].filter(Boolean).join(" "), MAX_TITLE);
  const start = title === "" || message === "" ? title : `${title}: `;
  const indented = (room: number): string => shorten(message, room).replaceAll("\n", "\n  ");
  // The indentation takes room too, and how much depends on the lines that are left.
  let room = share - start.length;
  while (room > 0 && start.length + indented(room).length > share) room -= 10;
  return start + indented(room);
}
