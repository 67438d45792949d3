import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type YAMLMap } from "yaml";
import { PlanError } from "../error.ts";
import { MAX_BYTES, MAX_DEPTH } from "../limits.ts";
import { locate } from "./source.ts";
import { tooDeep } from "./too-large.ts";
import {
  childrenOf,
  type Entry,
  type MapNode,
  type Node,
  type Scalar,
  type ScalarNode,
} from "./tree.ts";

/** How a map is written. `pair` is the `a: 1` of `[a: 1]`, a map with no braces. */
export interface Layout {
  style: "block" | "flow" | "pair";
  indent: number;
  /** Where its last value ends. */
  contentEnd: number;
}

/** What a node amounts to with its aliases written out. */
interface Extent {
  size: number;
  height: number;
}

const NODE_SIZE = 10;
const FREE_ALIAS_SIZE = 1_000_000;
const MAX_GROWTH = 50;

/** Turns the library's nodes into the tree's. An alias gives the anchored node itself, not a copy. */
export class YamlNodes {
  readonly layouts = new Map<MapNode, Layout>();
  readonly #text: string;
  readonly #anchors = new Map<string, Node>();
  readonly #extents = new Map<Node, Extent>();
  /** Scalars that an alias repeats, and maps that are merged into others. */
  readonly #lent = new Set<Node>();
  #aliasBudget: number;

  constructor(text: string) {
    this.#text = text;
    this.#aliasBudget = Math.min(MAX_BYTES, FREE_ALIAS_SIZE + MAX_GROWTH * text.length);
  }

  convert(parsed: ParsedNode, depth = 0): Node {
    if (isAlias(parsed)) return this.#resolve(parsed, depth);
    const [start, end] = parsed.range;
    if (depth === MAX_DEPTH && !isScalar(parsed)) throw tooDeep(this.#text, start);
    // Until its node is complete an anchor is unknown, so nothing can contain itself.
    if (parsed.anchor) this.#anchors.delete(parsed.anchor);
    let node: Node;
    if (isScalar(parsed)) {
      const value = parsed.value as Scalar;
      const spelled = typeof value === "number" ? parsed.source.replace(/\.0+$/, "") : value;
      node = { kind: "scalar", value, text: String(spelled ?? ""), start, end };
    } else if (isMap(parsed)) {
      node = this.#map(parsed, depth);
    } else {
      const items = parsed.items.map((item) => this.convert(item, depth + 1));
      const last = parsed.flow ? undefined : parsed.items.at(-1);
      node = { kind: "list", items, start, end: this.#endOf(last, items.at(-1)) ?? end };
    }
    if (parsed.anchor) this.#anchors.set(parsed.anchor, node);
    return node;
  }

  /** The nodes that show in more than one place. */
  sharedIn(root: Node): Set<Node> {
    const shared = new Set(this.#lent);
    const seen = new Set<Node>();
    const visit = (node: Node): void => {
      (seen.has(node) ? shared : seen).add(node);
      childrenOf(node).forEach(visit);
    };
    if (this.#extents.size > 0) visit(root);
    return shared;
  }

  #map(parsed: YAMLMap.Parsed, depth: number): MapNode {
    const own: Entry[] = [];
    const merged: Entry[] = [];
    const [start, closed] = parsed.range;
    let contentEnd = start;
    const { srcToken } = parsed;
    const style = parsed.flow ? (srcToken ? "flow" : "pair") : "block";
    for (const pair of parsed.items) {
      const name = this.convert(pair.key, depth + 1);
      const keySpan = { start: pair.key.range[0], end: pair.key.range[1] };
      const key = name.kind === "scalar" ? name.text : this.#text.slice(keySpan.start, keySpan.end);
      const value = pair.value ? this.convert(pair.value, depth + 1) : this.#noValue(keySpan.end);
      contentEnd = this.#endOf(pair.value ?? undefined, value) ?? keySpan.end;
      if (key === "<<") for (const entry of this.#merge(value)) merged.push(entry);
      else own.push({ key, keySpan, value });
    }
    const keys = new Set(own.map(({ key }) => key));
    const inherited = merged.filter(({ key }) => !keys.has(key) && keys.add(key));
    const end = style === "flow" ? closed : contentEnd;
    const node: MapNode = { kind: "map", entries: [...inherited, ...own], start, end };
    this.layouts.set(node, { style, indent: srcToken?.indent ?? 0, contentEnd });
    return node;
  }

  #merge(value: Node): Entry[] {
    return (value.kind === "list" ? value.items : [value]).flatMap((source) => {
      if (source.kind !== "map") {
        throw this.#error('merges something with "<<" that is no map', value.start, "Merge a map.");
      }
      this.#lent.add(source);
      return source.entries.map((entry): Entry => ({ ...entry, inherited: true }));
    });
  }

  #resolve({ source, range }: Alias.Parsed, depth: number): Node {
    const [start, end] = range;
    const node = this.#anchors.get(source);
    if (node === undefined) {
      throw this.#error(
        "has an alias with no finished anchor above it",
        start,
        "Define the anchor first, or put quotes around text that starts with *.",
      );
    }
    const { size, height } = this.#extentOf(node);
    if (depth + height > MAX_DEPTH) throw tooDeep(this.#text, start);
    this.#aliasBudget -= size;
    if (this.#aliasBudget < 0) {
      throw this.#error("has aliases that expand to far more than the file", start, "Use fewer.");
    }
    if (node.kind !== "scalar") return node;
    // The copy has the alias's offsets, so that setting it replaces the alias and leaves the anchor.
    this.#lent.add(node);
    return { ...node, start, end };
  }

  #extentOf(node: Node): Extent {
    let extent = this.#extents.get(node);
    if (extent !== undefined) return extent;
    extent = { size: NODE_SIZE + (node.kind === "scalar" ? node.text.length : 0), height: 0 };
    if (node.kind === "map") for (const { key } of node.entries) extent.size += key.length;
    for (const child of childrenOf(node)) {
      const { size, height } = this.#extentOf(child);
      extent = { size: extent.size + size, height: Math.max(extent.height, height + 1) };
    }
    this.#extents.set(node, extent);
    return extent;
  }

  /** The library counts the comments below a block as part of it; a node ends with its content. */
  #endOf(parsed: ParsedNode | undefined, node: Node | undefined): number | undefined {
    if (parsed === undefined) return undefined;
    return isAlias(parsed) ? parsed.range[1] : node?.end;
  }

  /** A key with no colon, as in `{a}`. It has no place for a value, so it cannot be set either. */
  #noValue(offset: number): ScalarNode {
    const node: ScalarNode = { kind: "scalar", value: null, text: "", start: offset, end: offset };
    this.#lent.add(node);
    return node;
  }

  #error(problem: string, offset: number, cure: string): PlanError {
    return new PlanError(`The plan ${problem} (${locate(this.#text, offset)}).`, cure);
  }
}
