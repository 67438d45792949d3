import { PawlError } from "@pawl/errors";
import { decodeText } from "@pawl/process/text";
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from "jsonc-parser";
import { parseConfig, type KeyPath } from "./parse.ts";
import type { Config } from "./schema.ts";

/** Reads one file's bytes. Every complaint starts with `file:line:column`. */
export function readConfig(bytes: Uint8Array, file: string): Config {
  const { value, placeOf } = readJson(bytes, file);
  return parseConfig(value, placeOf);
}

export interface JsonFile {
  value: unknown;
  /** `file:line:column` of a key. */
  placeOf: (path: KeyPath) => string;
}

/** JSON with comments. An empty file is an empty object. */
export function readJson(bytes: Uint8Array, file: string): JsonFile {
  const text = decodeText(bytes, file);
  const place = (offset: number): string => `${file}:${lineAndColumn(text, offset)}`;

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const [cause, cure] = SYNTAX[printParseErrorCode(error.error)];
    throw new PawlError("usage", `${place(error.offset)}: ${cause}`, cure);
  }
  if (!tree) return { value: {}, placeOf: () => place(0) };

  const repeated = repeatedKey(tree);
  if (repeated) {
    const cause = `the key ${JSON.stringify(repeated.value)} is given twice.`;
    throw new PawlError("usage", `${place(repeated.offset)}: ${cause}`, "Keep one of them.");
  }
  return { value: getNodeValue(tree), placeOf: (path) => place(offsetOf(tree, path)) };
}

const QUOTING = 'Put keys and text in straight double quotes ("), and start comments with //.';
const ESCAPING = "Inside quotes, write a backslash as \\\\, a tab as \\t and a line break as \\n.";

const SYNTAX: Record<ReturnType<typeof printParseErrorCode>, [cause: string, cure: string]> = {
  InvalidSymbol: ["this is not JSON.", QUOTING],
  InvalidNumberFormat: ["this is not a number.", "Write it in plain digits."],
  UnexpectedEndOfNumber: ["this is not a number.", "Write it in plain digits."],
  PropertyNameExpected: ["a key is missing.", QUOTING],
  ValueExpected: ["a value is missing.", "Add it, or remove the extra comma."],
  ColonExpected: ["a colon is missing.", "Put one between the key and its value."],
  CommaExpected: ["a comma is missing.", "Put one after the value before this."],
  CloseBraceExpected: ["an object is never closed.", "Add the missing }."],
  CloseBracketExpected: ["a list is never closed.", "Add the missing ]."],
  EndOfFileExpected: ["there is more after the end.", "Put every key inside one pair of braces."],
  InvalidCommentToken: ["this is not a comment.", QUOTING],
  UnexpectedEndOfComment: ["a comment is never closed.", "Add the missing */."],
  UnexpectedEndOfString: ["a string is never closed.", 'Add the missing " on the same line.'],
  InvalidUnicode: ["a string has a broken \\u escape.", ESCAPING],
  InvalidEscapeCharacter: ["a string has an unknown escape.", ESCAPING],
  InvalidCharacter: ["a string holds a control character.", ESCAPING],
  "<unknown ParseErrorCode>": ["this is not JSON.", QUOTING],
};

function lineAndColumn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}

function repeatedKey(node: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = child.type === "property" ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    if (key) seen.add(key.value);
    const deeper = repeatedKey(child);
    if (deeper) return deeper;
  }
  return undefined;
}

/** Where the key stands, or for a missing one, the object that lacks it. */
function offsetOf(tree: Node, path: KeyPath): number {
  const node = findNodeAtLocation(tree, path);
  if (!node) return offsetOf(tree, path.slice(0, -1));
  return node.parent?.type === "property" ? node.parent.offset : node.offset;
}
