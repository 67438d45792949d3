import { printParseErrorCode, visit } from "jsonc-parser";
import { PlanError } from "../error.ts";
import { MAX_DEPTH } from "../limits.ts";
import { jsonEditor } from "./json-edit.ts";
import { locate } from "./source.ts";
import type { Entry, ListNode, MapNode, Node, Scalar, Tree } from "./tree.ts";

type Fault = ReturnType<typeof printParseErrorCode>;

const FAULTS: Partial<Record<Fault, string>> = {
  InvalidSymbol: 'unexpected text; keys and strings need straight double quotes (")',
  InvalidNumberFormat: "a number is malformed",
  UnexpectedEndOfNumber: "a number is malformed",
  PropertyNameExpected: "a key in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more text after the end of the plan",
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a string is not closed on its line",
  InvalidUnicode: "a \\u escape is malformed; write a backslash as \\\\",
  InvalidEscapeCharacter: "a string has an unknown escape; write a backslash as \\\\",
  InvalidCharacter: "a string holds a raw tab or another control character",
};

/** JSON, with comments and trailing commas. Null if the text holds no value. */
export function parseJson(text: string): Tree | null {
  const document: ListNode = { kind: "list", items: [], start: 0, end: text.length };
  const open: (MapNode | ListNode)[] = [];
  let pending: Omit<Entry, "value"> = { key: "", keySpan: document };

  function add(node: Node): void {
    const parent = open.at(-1) ?? document;
    if (parent.kind === "list") parent.items.push(node);
    else parent.entries.push({ key: pending.key, keySpan: pending.keySpan, value: node });
  }
  function begin(node: MapNode | ListNode): void {
    // The parser recurses, so it has to be stopped on the way down.
    if (open.length === MAX_DEPTH) throw tooDeep(text, node.start);
    add(node);
    open.push(node);
  }
  function end(offset: number): void {
    const node = open.pop();
    if (node !== undefined) node.end = offset + 1;
  }

  visit(
    text,
    {
      onObjectBegin: (start) => begin({ kind: "map", entries: [], start, end: start }),
      onArrayBegin: (start) => begin({ kind: "list", items: [], start, end: start }),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, start, length) {
        pending = { key, keySpan: { start, end: start + length } };
      },
      onLiteralValue(value: Scalar, start, length) {
        const spelled =
          typeof value === "number"
            ? text.slice(start, start + length).replace(/\.0+$/, "")
            : value;
        add({ kind: "scalar", value, text: String(spelled ?? ""), start, end: start + length });
      },
      onError(code, offset) {
        throw broken(text, offset, printParseErrorCode(code), document.items.length > 0);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  const [root] = document.items;
  return root === undefined ? null : { root, ...jsonEditor(text, root) };
}

function broken(text: string, offset: number, fault: Fault, started: boolean): PlanError {
  const where = locate(text, offset);
  if (!started) {
    return new PlanError(
      `The plan is not JSON: it does not start with { or [ (${where}).`,
      "Write the tasks as JSON, with nothing but // comments above them.",
    );
  }
  return new PlanError(
    `The plan is not valid JSON at ${where}: ${FAULTS[fault] ?? fault}.`,
    "Mend the file at that place.",
  );
}

function tooDeep(text: string, offset: number): PlanError {
  return new PlanError(
    `The plan is nested more than ${MAX_DEPTH} levels deep at ${locate(text, offset)}.`,
    "Flatten it, or move that data to a file of its own.",
  );
}
