import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import { PlanError } from "../error.ts";
import { MAX_DEPTH } from "../limits.ts";
import { insert, locate } from "./source.ts";
import { tooDeep } from "./too-large.ts";
import { entryOf, listOf, type MapNode, type Node, type Tree } from "./tree.ts";

const KEY = String.raw`(?:[\w-]+|"[^"\r\n]*")`;
const TABLE = new RegExp(String.raw`^\[\[? *[A-Za-z_][\w-]*(?: *\. *${KEY})* *\]\]?\s*(?:#.*)?$`);
const PAIR = new RegExp(String.raw`^${KEY}(?:\.${KEY})*\s*=\s*(?:["'[{+\d-]|true|false)`);
/** `[[task]]` names one item, where the other syntaxes name the list. */
const ONE_ITEM =
  /^(?:(?:sub)?task|(?:user_?)?story|feature|item|issue|ticket|phase|epic|milestone|sprint|stage)$/i;

/** By its look, so that broken TOML gets its own parser's error. */
export function isToml(text: string): boolean {
  for (const [line] of text.matchAll(/[^\s#][^\r\n]*|#[^\r\n]*/g)) {
    const start = line.slice(0, 400);
    if (start.startsWith("#") || TABLE.test(start)) continue;
    return PAIR.test(start) && /^[ \t]*\[\[?[\w"]|^[ \t]*[\w.-]+ *= *\[/m.test(text);
  }
  return false;
}

export function parseToml(text: string): Tree {
  const root: MapNode = { kind: "map", entries: [], start: 0, end: text.length };
  /** For each table, its last pair that is written directly in it. */
  const lastPairs = new Map<MapNode, AST.TOMLKeyValue>();
  /** For a table that dotted keys make, what those start with. */
  const prefixes = new Map<MapNode, string>();
  const children = new Map<Node, Map<string | number, Node>>();

  function descend(from: Node, path: readonly (string | number)[], start: number): MapNode {
    if (path.length > MAX_DEPTH) throw tooDeep(text, start);
    const reached = path.reduce<Node>((parent, step, index) => {
      const known = children.get(parent) ?? new Map<string | number, Node>();
      children.set(parent, known);
      const found = known.get(step);
      if (found !== undefined) return found;
      const isList = typeof path[index + 1] === "number";
      const node: Node = isList
        ? listOf([], start)
        : { kind: "map", entries: [], start, end: start };
      if (parent.kind === "list") parent.items.push(node);
      if (parent.kind === "map")
        parent.entries.push(entryOf(isList ? pluralOf(String(step)) : String(step), node));
      known.set(step, node);
      return node;
    }, from);
    if (reached.kind !== "map") throw new RangeError("A table's path does not end at a table");
    return reached;
  }

  function add(table: MapNode, pair: AST.TOMLKeyValue, depth: number): void {
    const path = pair.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
    const holder = descend(table, path.slice(0, -1), pair.range[0]);
    holder.entries.push(entryOf(path.at(-1) ?? "", convert(pair.value, depth + path.length)));
    lastPairs.set(holder, pair);
    if (holder !== table) prefixes.set(holder, `${spellPath(path.slice(0, -1))}.`);
  }

  function convert(node: AST.TOMLContentNode, depth: number): Node {
    const [start, end] = node.range;
    if (depth > MAX_DEPTH) throw tooDeep(text, start);
    if (node.type === "TOMLArray") {
      const items = node.elements.map((item) => convert(item, depth + 1));
      return { kind: "list", items, start, end };
    }
    if (node.type === "TOMLInlineTable") {
      const table: MapNode = { kind: "map", entries: [], start, end };
      for (const pair of node.body) add(table, pair, depth);
      return table;
    }
    const spelled = node.kind === "string" ? node.value : text.slice(start, end);
    const value = node.value instanceof Date ? spelled : node.value;
    return { kind: "scalar", value, text: spelled, start, end };
  }

  for (const part of programOf(text).body[0].body) {
    if (part.type === "TOMLKeyValue") add(root, part, 0);
    else {
      const table = descend(root, part.resolvedKey, part.range[0]);
      for (const pair of part.body) add(table, pair, part.resolvedKey.length);
    }
  }

  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return {
    syntax: "toml",
    root,
    isShared: () => false,
    replace({ start, end }, value) {
      const isLiteral = text[start] === "'" && typeof value === "string" && !/['\n]/.test(value);
      return [{ start, end, text: isLiteral ? `'${value}'` : JSON.stringify(value) }];
    },
    append(node, key, value) {
      const last = lastPairs.get(node);
      if (last === undefined) throw new RangeError("Cannot append to an empty table");
      const [start, end] = last.range;
      const pair = `${prefixes.get(node) ?? ""}${spellPath([key])} = ${JSON.stringify(value)}`;
      if (last.parent.type === "TOMLInlineTable") return [insert(end, `, ${pair}`)];
      const indent = text.slice(start - last.loc.start.column, start);
      return [insert(end + text.slice(end).search(/[\r\n]|$/), lineEnd + indent + pair)];
    },
  };
}

function programOf(text: string): AST.TOMLProgram {
  try {
    // The library does not take a lone CR for a line end.
    return parseTOML(text.replace(/\r(?!\n)/g, "\n"));
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(text, 0);
    if (!(error instanceof ParseError)) throw error;
    throw new PlanError(
      `The plan is not valid TOML at ${locate(text, error.index)}: ${error.message.toLowerCase()}.`,
      "Mend the file at that place.",
    );
  }
}

function pluralOf(key: string): string {
  return ONE_ITEM.test(key) ? `${key.replace(/y$/i, "ie")}s` : key;
}

function spellPath(keys: readonly string[]): string {
  return keys.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join(".");
}
