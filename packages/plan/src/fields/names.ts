import { groupBy } from "../group-by.ts";
import type { Dialect } from "../list/dialect.ts";
import type { Group } from "../list/groups.ts";
import { normalize } from "../text.ts";
import { subtasksOf } from "./progress.ts";
import type { ReadTask } from "./task.ts";

/** What the names in a plan's links stand for, as positions of tasks. */
export class Names {
  readonly #ids: Map<string | null, number[]>;
  readonly #others: Map<string, number[]>;
  readonly #loose: Map<string, number[]>;
  readonly #groups: Map<string, Group[]>;
  readonly #members: Map<Group, number[]>;
  readonly #shapes: Set<string>;

  constructor(tasks: readonly ReadTask[], { hasLooseNames }: Dialect) {
    const index = <Key>(keysOf: (task: ReadTask) => Iterable<Key>): Map<Key, number[]> =>
      groupBy(tasks.keys(), (at) => (tasks[at] ? new Set(keysOf(tasks[at])) : []));
    this.#ids = index(({ draft }) => [draft.declaredId]);
    this.#others = index(otherNamesOf);
    this.#loose = index((task) => (hasLooseNames ? looseNamesOf(task) : []));
    this.#members = index(({ within }) => within);
    this.#groups = groupBy(this.#members.keys(), ({ names }) => new Set(names));
    this.#shapes = new Set(tasks.flatMap(({ draft }) => shapeOf(draft.declaredId ?? "")));
  }

  isId(name: string): boolean {
    return this.#ids.has(name);
  }

  /** Whether it is built like the plan's ids, as `T9` is beside `T1`. */
  looksLikeId(name: string): boolean {
    return shapeOf(name).some((shape) => this.#shapes.has(shape));
  }

  /** The one task of that name. */
  task(name: string): number | undefined {
    const found = this.#ids.get(name) ?? this.#others.get(name) ?? this.#loose.get(looseKey(name));
    return found?.length === 1 ? found[0] : undefined;
  }

  /** The tasks of the one phase of that name. */
  group(name: string): number[] | undefined {
    const [group, twin] = this.#groups.get(name) ?? [];
    return group && !twin ? this.#members.get(group) : undefined;
  }

  /** The names in a text that may list several. */
  split(text: string): string[] {
    const whole = normalize(text);
    if (this.isId(whole) || this.task(whole) !== undefined || this.group(whole)) return [whole];
    return text
      .split(/[,;|\n]| (?:and|&|\+) /)
      .map((part) => normalize(part))
      .flatMap((part) => {
        const words = part.split(" ");
        return words.every((word) => this.task(word) !== undefined) ? words : [part];
      })
      .filter((part) => part !== "");
  }
}

/** `#3`, `Task 3`, `task-003` and `3` are one name. */
export function looseKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/\.md$/, "")
    .replace(/^(?:task|story|issue|ticket|t)?[ #_-]*(?=\d)/, "")
    .replace(/(?<!\d)0+(?=\d)/g, "");
}

/** A task also answers to its title, and to its subtasks' ids: `3.2` is part of task 3. */
function otherNamesOf({ draft, fields }: ReadTask): string[] {
  const subtasks = subtasksOf(fields).map((node) => fields.inner(node).peek("id"));
  return [
    draft.title,
    ...subtasks.map((id) => `${draft.declaredId}.${id}`),
    // A bare number is local to its parent.
    ...subtasks.filter((id) => /\D/.test(id)),
    // Jira names a parent by a second id or its epic's name, and a phase may have only its number.
    fields.peek("issueid"),
    /^epic$/i.test(fields.peek("issuetype")) ? fields.peek("epicname") : "",
    draft.declaredId === null ? fields.peek("phase") : "",
  ].filter((name) => name !== "");
}

function looseNamesOf({ draft, name }: ReadTask): string[] {
  const own = [draft.declaredId ?? "", name ?? ""];
  // `SHOP-7` and `007-add-cards` answer to their number, and `SHOP-7-cards` to `SHOP-7`.
  const starts = own.flatMap(
    (text) => /^(?:[a-z]+[-_]?)?(\d+(?:\.\d+)*[a-z]?)\b/i.exec(text) ?? [],
  );
  const label = /^(?:task|story|issue|ticket) #?\d+(?:\.\d+)*[a-z]?\b/i.exec(draft.title) ?? [];
  return [...own, ...starts, ...label, draft.title].filter(Boolean).map(looseKey);
}

function shapeOf(name: string): string[] {
  return /\d/.test(name) ? [name.replace(/\d+/g, "0")] : [];
}
