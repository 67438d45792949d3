import type { Edit } from "./source.ts";

/** A parsed file. Field reading and marking know only this, not the syntax behind it. */
export interface Tree {
  syntax: "json" | "json-lines" | "yaml" | "toml" | "csv" | "files";
  /** For JSON Lines, the list of the lines. */
  root: Node;
  /** Whether an edit to this node would show elsewhere too, through a YAML alias. */
  isShared(node: Node): boolean;
  /** The edits that set a scalar's value. */
  replace(node: ScalarNode, value: Scalar): Edit[];
  /** The edits that add a last entry to a map which has at least one, in the file's style. */
  append(node: MapNode, key: string, value: Scalar): Edit[];
}

export type Editor = Pick<Tree, "replace" | "append">;
export type Node = MapNode | ListNode | ScalarNode;
export type Scalar = string | number | boolean | null;

/** Offsets into the source's text. */
interface Span {
  start: number;
  end: number;
}

export interface MapNode extends Span {
  kind: "map";
  entries: Entry[];
}

export interface Entry {
  key: string;
  keySpan: Span;
  value: Node;
  /** Merged in from another map by YAML's `<<`, so that an entry of the map's own overrides it. */
  inherited?: true;
}

export interface ListNode extends Span {
  kind: "list";
  items: Node[];
}

export interface ScalarNode extends Span {
  kind: "scalar";
  value: Scalar;
  /** The value as text. A fraction keeps its spelling, so that the id 1.10 is not 1.1. */
  text: string;
  /** For a status in other words: the one that Pawl knows for it. */
  means?: string;
}

/** A text that a reader has put together. Only errors use its place. */
export function textNode(text: string, start = 0, end = start): ScalarNode {
  return { kind: "scalar", value: text, text, start, end };
}

export function entryOf(key: string, value: Node): Entry {
  return { key, keySpan: value, value };
}

export function listOf(items: Node[], start = 0): ListNode {
  return { kind: "list", items, start, end: start };
}

export function childrenOf(node: Node): Node[] {
  if (node.kind === "scalar") return [];
  return node.kind === "list" ? node.items : node.entries.map(({ value }) => value);
}
