import { isDeferred, marksIn, MARK_KEYS, whySetAside } from "../fields/done-mark.ts";
import { type Fields, isMap, plainKey } from "../fields/fields.ts";
import { readLinks, type Links } from "../fields/links.ts";
import type { Implied } from "../fields/progress.ts";
import { entriesAsProse } from "../fields/prose.ts";
import { childrenOf, type Entry } from "../syntax/tree.ts";
import { normalize } from "../text.ts";
import { GROUP_KEYS } from "./container.ts";

/** A phase, an epic or the like. What it says holds for each of its tasks. */
export interface Group {
  label: string;
  /** All that it answers to. */
  names: string[];
  links: Links;
  /** Its description and whatever else it has. */
  text: string;
  implied: Implied | undefined;
}

const ID_KEYS = ["id", "phase", "number", "phaseid", "epicid", "key"];

/** `lists` are the entries that hold its tasks, and `key` is its own in a map by id. */
export function readGroup(group: Fields, key: string | null, lists: readonly Entry[]): Group {
  const [title, name] = [group.peek("title"), group.peek("name")];
  const ids = ID_KEYS.map((one) => group.peek(one));
  const label = title || name || key || group.peek("id");
  const links = readLinks(group);
  const isSaid = (entry: Entry): boolean =>
    lists.includes(entry) ||
    [...ID_KEYS, ...MARK_KEYS].includes(plainKey(entry.key)) ||
    (entry.value.kind === "scalar" && entry.value.text.trim() === label);
  const setAside = isDeferred(group) ? "deferred" : whySetAside(group) ? "cancelled" : undefined;
  return {
    label,
    names: [title, name, key ?? "", ...ids].filter(Boolean).map((one) => normalize(one)),
    links,
    text: entriesAsProse(group.unread().filter((entry) => !isSaid(entry))),
    implied: marksIn(group.node)[0]?.done ? "done" : setAside,
  };
}

/** For groups that are listed beside the tasks, each of which names its own: `"phase": 2`. */
export function groupsBeside(headers: readonly Fields[]): (task: Fields) => Group[] {
  const kinds = GROUP_KEYS.flatMap((plural) =>
    headers.flatMap((header) => {
      const entry = header.unread().find(({ key }) => plainKey(key) === plural);
      if (entry === undefined) return [];
      const keys = entry.value.kind === "map" ? entry.value.entries.map(({ key }) => key) : [];
      const groups = childrenOf(entry.value).flatMap((node, at) =>
        // The list reaches the agent whole, as part of the plan's context.
        isMap(node) ? [{ ...readGroup(header.inner(node), keys[at] ?? null, []), text: "" }] : [],
      );
      return [{ singular: plural.slice(0, -1), groups }];
    }),
  );
  return (task) =>
    kinds.flatMap(({ singular, groups }) => {
      const name = task.peek(singular) || task.peek(`${singular}id`);
      return groups.find(({ names }) => names.includes(name)) ?? [];
    });
}
