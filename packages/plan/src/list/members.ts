import { MARK_KEYS } from "../fields/done-mark.ts";
import { Fields, isBlank, isMap, plainKey } from "../fields/fields.ts";
import type { Entry, Node } from "../syntax/tree.ts";
import { GROUP_KEYS, hasKey, holdsMaps, isMarked, TASK_KEYS } from "./container.ts";
import { type Group, readGroup } from "./groups.ts";

export interface Member {
  node: Node;
  /** Its key, in a map by id. */
  name: string | null;
  /** The names of the phases or epics around it, outermost first. */
  groups: string[];
  /** Those of them that have more than a name. */
  within?: Group[];
}

const CHILD_KEYS = [...TASK_KEYS, "items", "issues", "tickets", ...GROUP_KEYS];

/** The tasks of a list or a map by id, in file order. Phases, epics and the like are opened. */
export function membersOf(holder: Node, key: string | null, text: string): Member[] {
  function open(node: Node, under: string | null, groups: string[], within: Group[]): Member[] {
    const members = itemsIn(node, groups).map((member) => ({ ...member, within }));
    const isGrouped = holdsGroups(members, under);
    return members.flatMap((member) => {
      if (member.name !== null && member.node.kind === "list") {
        return open(member.node, null, [...groups, member.name], within);
      }
      if (!isGrouped || !isMap(member.node)) return [member];
      const lists = listsIn(member.node);
      if (lists.length === 0) return [member];
      const group = readGroup(
        new Fields(member.node, "A group of tasks", text),
        member.name,
        lists,
      );
      const path = group.label === "" ? groups : [...groups, group.label];
      return lists.flatMap((list) =>
        open(list.value, plainKey(list.key), path, [...within, group]),
      );
    });
  }

  return open(holder, key, [], []);
}

function itemsIn(node: Node, groups: string[]): Member[] {
  if (node.kind === "scalar") return [];
  const members: Member[] =
    node.kind === "list"
      ? node.items.map((item) => ({ node: item, name: null, groups }))
      : node.entries.map(({ key, value }) => ({ node: value, name: key, groups }));
  // An empty item, as a stray dash in YAML makes, is skipped.
  return members.filter(
    ({ node, name }) => name !== null || node.kind !== "scalar" || !isBlank(node),
  );
}

/** Whether these are groups, not tasks. A story with a mark is a task, so marking changes nothing. */
function holdsGroups(members: Member[], key: string | null): boolean {
  const parents = members.flatMap(({ node }) => (listsIn(node).some(isFilled) ? [node] : []));
  if (parents.length === 0) return false;
  if (key !== null && GROUP_KEYS.includes(key)) return true;
  return (
    !parents.some((node) => hasKey(node, MARK_KEYS)) &&
    parents.some((node) => listsIn(node).some(({ value }) => isMarked(value)))
  );
}

function listsIn(node: Node): Entry[] {
  if (!isMap(node)) return [];
  return node.entries.filter(
    ({ key, value }) =>
      value.kind !== "scalar" &&
      CHILD_KEYS.includes(plainKey(key)) &&
      (isBlank(value) || holdsMaps(value)),
  );
}

function isFilled({ value }: Entry): boolean {
  return !isBlank(value);
}
