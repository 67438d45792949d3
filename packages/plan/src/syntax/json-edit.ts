import { type Edit, insert } from "./source.ts";
import { childrenOf, type Editor, type Entry, type MapNode, type Node } from "./tree.ts";

const PRINT_WIDTHS = [80, 100, 120];

/** A map that has a line to itself, written as Prettier would: `{ "a": 1 },`. */
interface FormattedLine {
  indent: string;
  lineEnd: string;
  width: number;
}

export function jsonEditor(text: string, root: Node): Editor {
  const indentUnit = /^ +(?=["{])/m.exec(text.slice(root.start, root.start + 2000))?.[0] ?? "  ";
  let printWidth: number | undefined;
  return {
    replace: ({ start, end }, value) => [{ start, end, text: JSON.stringify(value) }],
    append(node, key, value) {
      const last = node.entries.at(-1);
      if (last === undefined) throw new RangeError("Cannot append to an empty map");
      const colon = text.slice(last.keySpan.end, last.value.start);
      const entry =
        JSON.stringify(key) + (/^ *: ?$/.test(colon) ? colon : ": ") + JSON.stringify(value);

      const lineStart = lineStartBefore(text, last.keySpan.start);
      if (lineStart !== null) return appendLine(text, node, last, lineStart + entry);

      const line = formattedLine(text, node);
      if (line !== null) {
        printWidth ??= guessPrintWidth(text, root);
        const overflows = line.width <= printWidth && line.width + entry.length + 2 > printWidth;
        if (overflows) return unfold(node, last, entry, line, indentUnit);
      }
      const spaced = text[last.keySpan.start - 1] === " " || colon.endsWith(" ");
      return [insert(last.value.end, (spaced ? ", " : ",") + entry)];
    },
  };
}

/** The new line goes after any comment on the last entry's line, which belongs to that entry. */
function appendLine(text: string, node: MapNode, last: Entry, line: string): Edit[] {
  const { end } = last.value;
  const rest =
    /^[ \t]*(,)?[ \t]*(?:\/\/[^\r\n]*|\/\*(?:(?!\*\/)[^\r\n])*\*\/[ \t]*)?(?=[\r\n])/.exec(
      text.slice(end, node.end),
    );
  if (rest === null) return [insert(end, `,${line}`)];
  const endOfLine = end + rest[0].length;
  if (rest[1] !== undefined) return [insert(endOfLine, `${line},`)];
  return [insert(end, ","), insert(endOfLine, line)];
}

/**
 * One entry a line, which Prettier accepts at any width. The space before each entry becomes the
 * last of its indentation, so that this too only inserts.
 */
function unfold(
  node: MapNode,
  last: Entry,
  entry: string,
  line: FormattedLine,
  unit: string,
): Edit[] {
  const outer = line.lineEnd + line.indent;
  const inner = outer + unit;
  return [
    ...node.entries.map(({ keySpan }) => insert(keySpan.start - 1, inner.slice(0, -1))),
    insert(last.value.end, `,${inner}${entry}${outer.slice(0, -1)}`),
  ];
}

function formattedLine(text: string, node: MapNode): FormattedLine | null {
  const start = /^(\r?\n)( +)$/.exec(lineStartBefore(text, node.start) ?? "");
  const end = /^,?(?=\r?\n)/.exec(text.slice(node.end, node.end + 3));
  if (start === null || end === null) return null;
  const [, lineEnd = "", indent = ""] = start;
  const spaced =
    node.entries.at(-1)?.value.end === node.end - 2 &&
    text[node.end - 2] === " " &&
    node.entries.every(({ keySpan }) => text[keySpan.start - 1] === " ");
  if (!spaced || text.slice(node.start, node.end).includes("\n")) return null;
  return { indent, lineEnd, width: indent.length + node.end - node.start + end[0].length };
}

/** The narrowest usual width that holds every one-line map. If none does, no formatter is at work. */
function guessPrintWidth(text: string, root: Node): number {
  const widest = (node: Node): number => {
    const line = node.kind === "map" ? formattedLine(text, node) : null;
    if (line !== null) return line.width;
    return childrenOf(node).reduce((most, child) => Math.max(most, widest(child)), 0);
  };
  const needed = widest(root);
  return PRINT_WIDTHS.find((width) => needed <= width) ?? Infinity;
}

/** The line end and indentation before an offset; null if something else precedes it on its line. */
function lineStartBefore(text: string, offset: number): string | null {
  let start = offset;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  const lineEnd = /\r?\n$|\r$/.exec(text.slice(Math.max(0, start - 2), start));
  return lineEnd === null ? null : lineEnd[0] + text.slice(start, offset);
}
