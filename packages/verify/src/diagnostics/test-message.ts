import { clip } from "@pawl/process/text";
import { dedented, messageOf } from "./message.ts";

const MAX_MESSAGE = 1000;
const MAX_LINE = 500;
const CHANGED = /^( *)[-+](?: |$)/;
/** Vitest prints two values of different types whole, and no diff of them. */
const WHOLE_VALUE = /^[-+] (?:Expected|Received):/;

/** Why a test failed. Its white space is kept, since that may be all that differs. */
export function testMessageOf(lines: string[]): string {
  const flush = dedented(lines, /^\s*/);
  return shorten(flush.map((line) => clip(line, MAX_LINE)).join("\n"), MAX_MESSAGE);
}

/** The ratchet identifies a failure with no test name by its message, so that message is normalised. */
export function failureMessageOf(test: string | null, lines: string[]): string {
  return test === null ? messageOf(lines) : testMessageOf(lines);
}

/** Shortens a message by dropping a value's layout first, then a diff's context, and only then its end. */
export function shorten(message: string, room: number): string {
  if (message.length <= room) return message;
  const lines = message.split("\n");
  if (lines.some((line) => WHOLE_VALUE.test(line)))
    return clip(message.replaceAll(/\n +|\n(?=[\]}])/g, " "), room);

  const column = lines.map((line) => CHANGED.exec(line)?.[1]).find((one) => one !== undefined);
  if (column === undefined) return clip(message, room);
  const isContext = (line: string): boolean => line.startsWith(`${column}  `);
  const enclosing = enclosingLines(lines, column.length, isContext);
  const withPlaces = lines.filter((line, n) => !isContext(line) || enclosing.has(n)).join("\n");
  if (withPlaces.length <= room) return withPlaces;
  return clip(lines.filter((line) => !isContext(line)).join("\n"), room);
}

/** The context that says where a changed line is, such as `"user": {` above `"role"`. */
function enclosingLines(
  lines: string[],
  column: number,
  isContext: (line: string) => boolean,
): Set<number> {
  const found = new Set<number>();
  let depth = 0;
  for (const [n, line] of [...lines.entries()].reverse()) {
    const own = line.slice(column + 1).search(/\S/);
    if (!isContext(line)) depth = CHANGED.test(line) ? own : 0;
    else if (own < depth) {
      found.add(n);
      depth = own;
    }
  }
  return found;
}
