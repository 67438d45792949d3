import type { Entry, Node } from "../syntax/tree.ts";
import { wordOf } from "./done-mark.ts";
import { type Fields, isMap, itemsOf } from "./fields.ts";

/** The other tasks that a task names, as it names them. */
export interface Links {
  needs: string[];
  blocks: string[];
  /** Tasks that it waits for, among things that are no tasks. */
  prerequisites: string[];
  parents: string[];
}

export const DEPENDENCY_KEYS = ["dependson", "dependencies", "blockedby", "depends", "deps"];
export const PARENT_KEYS =
  "parent parentid parenttask parenttaskid parentissue parentkey epiclink".split(" ");
const PREREQUISITE_KEYS = ["prerequisites", "prerequisite", "prereqs", "requires", "blockers"];
const TARGET_KEYS = ["dependsonid", "dependson", "id", "taskid", "task"];
const BLOCKING = /^(?:|blocks|blockedby|dependson|requires|hard|conditionalblocks|waitsfor)$/;
const EXPECTED = "a list of task ids";

export function readLinks(task: Fields): Links {
  // These stay unread, so the agent sees them too.
  const under = (keys: string[]): string[] => keys.flatMap((key) => idsIn(task.find(key)?.value));
  const links: Links = {
    needs: [],
    blocks: under(["blocks"]),
    prerequisites: under(PREREQUISITE_KEYS),
    parents: under(PARENT_KEYS),
  };
  for (const key of DEPENDENCY_KEYS) {
    const entry = task.take(key);
    if (entry === undefined) continue;
    for (const item of itemsOf(entry.value)) {
      if (isMap(item)) addEdge(links, task.inner(item), entry);
      else links.needs.push(task.textOf(entry, item, EXPECTED));
    }
  }
  return links;
}

/** LoopTroop's `{blocked_by, blocks}`, or a typed edge as in beads. */
function addEdge(links: Links, edge: Fields, entry: Entry): void {
  if (edge.has("blockedby") || edge.has("blocks")) {
    links.needs = links.needs.concat(edge.texts("blockedby") ?? []);
    links.blocks = links.blocks.concat(edge.texts("blocks") ?? []);
    return;
  }
  const targets = edge.texts(...TARGET_KEYS);
  if (targets === undefined) throw edge.invalid(entry, EXPECTED, edge.node);
  const type = wordOf(edge.take("dependencytype", "type")?.value);
  for (const target of targets) {
    if (BLOCKING.test(type)) links.needs.push(target);
    else if (type === "parentchild") links.parents.push(target);
  }
}

export function idsIn(node: Node | undefined): string[] {
  return node === undefined
    ? []
    : itemsOf(node).flatMap((item) => (item.kind === "scalar" ? [item.text.trim()] : []));
}
