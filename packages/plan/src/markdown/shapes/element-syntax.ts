import { Parser } from "htmlparser2";
import { PlanError } from "../../error.ts";
import { descendants } from "../blocks.ts";
import type { Document } from "../document.ts";
import type { Range } from "../lines.ts";

/** A `<task>` element. Its range is of lines. */
export interface Element extends Range {
  /** The offsets of its opening tag. */
  tag: Range;
  /** What stands between its tags, as it is written. */
  inner: string;
  attributes: Record<string, string>;
  /** The text of the first element of each name within it. */
  texts: Map<string, string>;
}

const OPENING = /^\s*(?:<tasks>\s*)?(?=<task(?:\s[^<>]*)?>)/i;
const CLOSING = /<\/task>\s*(?:<\/tasks>\s*)?$/i;

/**
 * The text in these elements is Markdown and code, with bare `<` and `&`. So each is cut out by the
 * lines of its tags, and a slip in one cannot swallow the next.
 */
export function elementsIn({ text, lines, blocks }: Document): Element[] {
  const quoted = descendants(blocks).filter(
    ({ kind, text: own }) =>
      kind === "fence" || (kind === "literal" && own.trimStart().startsWith("<!--")),
  );
  const ends = new Map(quoted.map(({ start, end }) => [start, end]));
  const elements: Element[] = [];
  let open: { line: number; offset: number } | null = null;
  for (let line = 0; line < lines.length; line++) {
    const { text: content = "", offset = 0 } = lines[line] ?? {};
    const indent = OPENING.exec(content)?.[0].length;
    if (open === null && ends.has(line)) {
      line = (ends.get(line) ?? 0) - 1;
      continue;
    }
    if (indent !== undefined && open !== null) throw neverClosed(open.line);
    if (indent !== undefined) open = { line, offset: offset + indent };
    const closing = open && CLOSING.exec(content);
    if (open === null || !closing) continue;
    const source = text.slice(open.offset, offset + closing.index);
    const tag = { start: open.offset, end: open.offset + source.indexOf(">") + 1 };
    elements.push({
      start: open.line,
      end: line + 1,
      tag,
      inner: source.slice(tag.end - tag.start),
      ...parsed(source),
    });
    open = null;
  }
  if (open !== null) throw neverClosed(open.line);
  return elements;
}

function parsed(source: string): Pick<Element, "attributes" | "texts"> {
  let attributes: Element["attributes"] | undefined;
  const texts = new Map<string, string>();
  const starts: number[] = [];
  const parser = new Parser(
    {
      onopentag(_, own) {
        attributes ??= own;
        starts.push(parser.endIndex + 1);
      },
      onclosetag(name, isImplied) {
        const start = starts.pop();
        if (!isImplied && !texts.has(name)) texts.set(name, source.slice(start, parser.startIndex));
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(source);
  return { attributes: attributes ?? {}, texts };
}

function neverClosed(line: number): PlanError {
  return new PlanError(`The <task> on line ${line + 1} is never closed.`, "End it with </task>.");
}
