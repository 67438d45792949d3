import { printParseErrorCode, visit } from "jsonc-parser";
import { PlanError } from "../error.ts";
import { MAX_DEPTH, MAX_TASKS } from "../limits.ts";
import { jsonEditor } from "./json-edit.ts";
import { locate } from "./source.ts";
import { tooDeep, tooManyTasks } from "./too-large.ts";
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

/** JSON with comments and trailing commas, or one object after another. Null if there is no value. */
export function parseJson(text: string): Tree | null {
  const values: ListNode = { kind: "list", items: [], start: 0, end: text.length };
  for (let next: number | null = 0; next !== null;) {
    if (values.items.length === MAX_TASKS) throw tooManyTasks();
    next = parseValue(text, next, values);
  }
  const [first, second] = values.items;
  if (first === undefined) return null;
  const root = second === undefined ? first : values;
  return {
    syntax: root === first ? "json" : "json-lines",
    root,
    isShared: () => false,
    ...jsonEditor(text, root),
  };
}

/** Adds the value that starts at `base` to `values`. Gives the start of an object that follows it. */
function parseValue(text: string, base: number, values: ListNode): number | null {
  const open: (MapNode | ListNode)[] = [];
  let pending: Omit<Entry, "value"> = { key: "", keySpan: values };
  let next: number | null = null;

  function add(node: Node): void {
    const parent = open.at(-1) ?? values;
    if (parent.kind === "list") parent.items.push(node);
    else parent.entries.push({ key: pending.key, keySpan: pending.keySpan, value: node });
  }
  function begin(node: MapNode | ListNode): void {
    // The parser recurses, so it has to be stopped on the way down.
    if (open.length === MAX_DEPTH) throw tooDeep(text, node.start);
    const parent = open.at(-1);
    if (parent?.kind === "list" && parent.items.length >= MAX_TASKS) throw tooManyTasks();
    add(node);
    open.push(node);
  }
  function close(offset: number): void {
    const node = open.pop();
    if (node !== undefined) node.end = base + offset + 1;
  }

  visit(
    text.slice(base),
    {
      onObjectBegin: (at) => begin({ kind: "map", entries: [], start: base + at, end: base + at }),
      onArrayBegin: (at) => begin({ kind: "list", items: [], start: base + at, end: base + at }),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(key, at, length) {
        pending = { key, keySpan: { start: base + at, end: base + at + length } };
      },
      onLiteralValue(value: Scalar, at, length) {
        const [start, end] = [base + at, base + at + length];
        const spelled =
          typeof value === "number" ? text.slice(start, end).replace(/\.0+$/, "") : value;
        add({ kind: "scalar", value, text: String(spelled ?? ""), start, end });
      },
      onError(code, at) {
        const fault = printParseErrorCode(code);
        const objectFollows = text[base + at] === "{" && values.items[0]?.kind === "map";
        if (fault !== "EndOfFileExpected" || !objectFollows) throw broken(text, base + at, fault);
        next = base + at;
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return next;
}

function broken(text: string, offset: number, fault: Fault): PlanError {
  const [number] = /^-?(?:NaN|Infinity)\b/.exec(text.slice(offset, offset + 10)) ?? [];
  const cause = number ? `JSON has no ${number}; write a number or null` : FAULTS[fault];
  return new PlanError(
    `The plan is not valid JSON at ${locate(text, offset)}: ${cause ?? fault}.`,
    "Mend the file at that place.",
  );
}
