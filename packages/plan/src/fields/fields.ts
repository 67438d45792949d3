import { PlanError } from "../error.ts";
import { groupBy } from "../group-by.ts";
import { locate } from "../syntax/source.ts";
import type { Entry, MapNode, Node } from "../syntax/tree.ts";
import { quote } from "../text.ts";
import { kindOf } from "./unquoted.ts";

/** A map's entries, looked up whatever the spelling of their keys. It remembers which were read. */
export class Fields {
  readonly node: MapNode;
  /** How an error message names this map, such as `Task 3`. */
  readonly owner: string;
  readonly #text: string;
  readonly #byKey: Map<string, Entry[]>;
  readonly #taken = new Set<Entry>();

  constructor(node: MapNode, owner: string, text: string) {
    this.node = node;
    this.owner = owner;
    this.#text = text;
    this.#byKey = groupBy(node.entries, ({ key }) => [plainKey(key)]);
  }

  /** The entry under a key that is spelled as `plainKey` gives it. */
  find(key: string): Entry | undefined {
    const [first, second] = this.#byKey.get(key) ?? [];
    if (second === undefined) return first;
    throw this.error(`has ${quote(second.key)} twice`, "Remove one of them.", second.value);
  }

  /** The first of these keys that holds something. Blank ones count as absent. */
  take(...keys: string[]): Entry | undefined {
    return this.takeIf(keys, () => true);
  }

  /** Like `take`, but a value of another shape is left unread. */
  takeIf(keys: readonly string[], fits: (value: Node) => boolean): Entry | undefined {
    for (const key of keys) {
      const entry = this.find(key);
      if (entry === undefined || isBlank(entry.value) || !fits(entry.value)) continue;
      this.claim(entry);
      return entry;
    }
    return undefined;
  }

  has(key: string): boolean {
    return this.#byKey.has(key);
  }

  /** The text of a scalar, which stays unread. Empty for anything else. */
  peek(key: string): string {
    const value = this.find(key)?.value;
    return value?.kind === "scalar" ? value.text.trim() : "";
  }

  /** The fields of a map inside this one. */
  inner(node: MapNode): Fields {
    return new Fields(node, this.owner, this.#text);
  }

  claim(entry: Entry): void {
    this.#taken.add(entry);
  }

  unread(): Entry[] {
    return this.node.entries.filter((entry) => !this.#taken.has(entry));
  }

  text(...keys: string[]): string | undefined {
    const entry = this.take(...keys);
    return entry && this.textOf(entry, entry.value, "text");
  }

  /** A single string counts as a list of one. */
  texts(...keys: string[]): string[] | undefined {
    const entry = this.take(...keys);
    return (
      entry && itemsOf(entry.value).map((item) => this.textOf(entry, item, "a list of strings"))
    );
  }

  textOf(entry: Entry, node: Node, expected: string): string {
    if (node.kind !== "scalar" || typeof node.value === "boolean") {
      throw this.invalid(entry, expected, node);
    }
    return node.text.trim();
  }

  invalid(entry: Entry, expected: string, node = entry.value): PlanError {
    const key = quote(entry.key);
    return this.error(`has ${kindOf(node)} in ${key}`, `Make ${key} ${expected}.`, node);
  }

  /** For a key that only plans have, whose value may therefore be quoted. */
  invalidSetting({ key, value }: Entry, expected: string): PlanError {
    const cure = `Make ${quote(key)} ${expected}.`;
    return this.error(`has ${describe(value)} in ${quote(key)}`, cure, value);
  }

  error(problem: string, cure: string, node: Node = this.node): PlanError {
    return new PlanError(`${this.owner} ${problem} (${locate(this.#text, node.start)}).`, cure);
  }
}

/** `dependsOn`, `depends_on` and `Depends On` are one key. */
export function plainKey(key: string): string {
  return key.toLowerCase().replace(/(?<=[a-z])[\s_-]+(?=[a-z])|\s/g, "");
}

export function itemsOf(node: Node): Node[] {
  return (node.kind === "list" ? node.items : [node]).filter((item) => !isBlank(item));
}

export function isBlank(node: Node): boolean {
  if (node.kind === "scalar") return node.text.trim() === "";
  return (node.kind === "list" ? node.items : node.entries).length === 0;
}

export function isText(node: Node): boolean {
  return node.kind === "scalar" && typeof node.value !== "boolean";
}

export function isMap(node: Node): node is MapNode {
  return node.kind === "map";
}

/** Only for a file that is known to be a plan. Until then, a refusal uses `kindOf`. */
export function describe(node: Node): string {
  if (node.kind !== "scalar") return kindOf(node);
  return typeof node.value === "string" ? quote(node.value) : String(node.value);
}
