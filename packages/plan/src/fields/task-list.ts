import { PlanError } from "../error.ts";
import { MAX_TASKS } from "../limits.ts";
import { quote, someOf } from "../one-line.ts";
import { locate } from "../syntax/source.ts";
import type { ListNode, MapNode, Node } from "../syntax/tree.ts";
import { describe, Fields, isBlank } from "./fields.ts";

export interface TaskList {
  format: string;
  /** What stands beside the list; null for a bare one. */
  header: Fields | null;
  tasks: Fields[];
}

const FORMAT_BY_KEY = { tasks: "pawl", userstories: "user-stories" };
const EXAMPLE = '{"tasks": [{"title": "Add a pager"}]}';
const SHAPES = `Put the tasks in a list under "tasks" or "userStories", as in ${EXAMPLE}.`;

export function findTaskList(root: Node, text: string): TaskList {
  if (root.kind === "list")
    return { format: "step-list", header: null, tasks: tasksIn(root, text) };
  if (root.kind === "scalar") {
    throw new PlanError(`The plan holds no tasks, only ${describe(root)}.`, SHAPES);
  }
  const header = new Fields(root, "The plan", text);
  const lists = Object.entries(FORMAT_BY_KEY).flatMap(([key, format]) => {
    const entry = header.find(key);
    return entry === undefined ? [] : [{ format, entry }];
  });
  const [found = lists[0], rival] = lists.filter(({ entry }) => !isBlank(entry.value));
  if (found === undefined)
    throw new PlanError(`The plan has no task list. ${keysOf(root)}`, SHAPES);
  if (rival !== undefined) {
    throw header.error(
      `has tasks under both ${quote(found.entry.key)} and ${quote(rival.entry.key)}`,
      "Merge them into one list.",
      rival.entry.value,
    );
  }
  const { format, entry } = found;
  if (entry.value.kind !== "list") throw header.invalid(entry, `a list, as in ${EXAMPLE}`);
  return { format, header, tasks: tasksIn(entry.value, text) };
}

export function keysOf(node: MapNode): string {
  const keys = node.entries.map(({ key }) => quote(key));
  return `Keys found: ${keys.length === 0 ? "none" : someOf(keys, 12)}.`;
}

function tasksIn(list: ListNode, text: string): Fields[] {
  if (list.items.length === 0) {
    throw new PlanError(
      `The plan's task list is empty (${locate(text, list.start)}).`,
      `Add a task, as in ${EXAMPLE}.`,
    );
  }
  if (list.items.length > MAX_TASKS) {
    throw new PlanError("The plan has more than 50,000 tasks.", "Split it into smaller plans.");
  }
  return list.items.map((item, index) => {
    if (item.kind === "map") return new Fields(item, `Task ${index + 1}`, text);
    throw new PlanError(
      `Task ${index + 1} is ${describe(item)}, not an object (${locate(text, item.start)}).`,
      'Write each task as {"title": "…"}, so that it has room for its done mark.',
    );
  });
}
