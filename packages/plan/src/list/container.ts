import { MARK_KEYS } from "../fields/done-mark.ts";
import { type Fields, isBlank, isMap, plainKey } from "../fields/fields.ts";
import { nameOfKey } from "../fields/unquoted.ts";
import { TEXT_KEYS } from "../fields/wording.ts";
import type { Warn } from "../reading.ts";
import { childrenOf, type Entry, type MapNode, type Node } from "../syntax/tree.ts";
import { quote, someOf } from "../text.ts";

export const EXAMPLE = '{"tasks": [{"title": "Add a pager"}]}';
/** Keys that hold tasks wherever they appear. */
export const TASK_KEYS = ["tasks", "userstories", "stories", "features"];
/** Keys that hold tasks unless one of the above does. */
const LESSER_KEYS =
  "items workitems tasklist featurelist issues tickets beads todos todo backlog requirements".split(
    " ",
  );
/** Keys whose items usually hold lists of tasks in turn. */
export const GROUP_KEYS =
  "phases epics milestones sprints stages waves sections groups categories".split(" ");
/** Lists of maps that belong to a task, and so do not make it a plan. */
const PART_KEYS =
  /^(?:subtasks|steps|dependencies|dependents|comments|acceptancecriteria|criteria)$/;

/** The entry that holds the tasks, by its key. It is blank if the list is empty. */
export function findContainer(header: Fields, warn: Warn): Entry | undefined {
  const tiers = [TASK_KEYS, LESSER_KEYS, GROUP_KEYS].map((keys) =>
    keys.flatMap((key) => header.find(key) ?? []),
  );
  const [main = []] = tiers;
  const filled = tiers.map((tier) => tier.filter(({ value }) => holdsMaps(value)));
  const best = filled.find((tier) => tier.length > 0) ?? [];
  // An emptied "tasks" must not make the requirements beside it the tasks.
  const emptied = main.find(({ value }) => isBlank(value));
  if (emptied !== undefined && best !== filled[0] && best !== filled[2]) return emptied;
  return choose(header, best, filled.flat(), warn);
}

/** A list under any other key counts if its items have a text and some have a done mark. */
export function guessContainer(header: Fields, warn: Warn): Entry | undefined {
  const lists = header.node.entries.filter(
    ({ key, value }) =>
      !/^[_$]/.test(key) &&
      !(PART_KEYS.test(plainKey(key)) && isLoneTask(header)) &&
      looksLikeTasks(value),
  );
  return choose(header, lists, lists, warn);
}

/** A usual key that holds no maps, so that the error can say what it does hold. */
export function misfitContainer(header: Fields): Entry | undefined {
  const [entry] = [...TASK_KEYS, ...LESSER_KEYS].flatMap((key) => header.find(key) ?? []);
  if (entry === undefined || entry.value.kind === "list") return entry;
  throw header.invalid(entry, `a list, as in ${EXAMPLE}`);
}

/** Whether the file is one task, as a JSON Lines file with a single line is. */
export function isLoneTask(root: Fields): boolean {
  return hasKey(root.node, TEXT_KEYS) && (root.has("id") || hasKey(root.node, MARK_KEYS));
}

export function looksLikeTasks(node: Node): boolean {
  const values = childrenOf(node);
  return values.every((value) => hasKey(value, TEXT_KEYS)) && isMarked(node);
}

export function holdsMaps(node: Node): boolean {
  if (node.kind === "list") return node.items.some(isMap);
  const values = childrenOf(node);
  return (
    values.some((value) => isMap(value) || holdsMaps(value)) &&
    values.every((value) => value.kind !== "scalar" || isBlank(value))
  );
}

/** Whether some item of a list has a done mark. */
export function isMarked(node: Node): boolean {
  return childrenOf(node).some((value) => hasKey(value, MARK_KEYS));
}

export function hasKey(node: Node, keys: readonly string[]): node is MapNode {
  return isMap(node) && node.entries.some(({ key }) => keys.includes(plainKey(key)));
}

function choose(header: Fields, best: Entry[], all: Entry[], warn: Warn): Entry | undefined {
  const marked = best.filter(({ value }) => isMarked(value));
  const [found, rival] = marked.length > 0 ? marked : best;
  if (found === undefined) return undefined;
  if (rival !== undefined) {
    throw header.error(
      `has tasks under both ${nameOfKey(found.key)} and ${nameOfKey(rival.key)}`,
      "Merge them into one list, or choose one by its key, as in --read-as list:tasks.",
      rival.value,
    );
  }
  const others = all.filter((one) => one !== found && (best.includes(one) || isMarked(one.value)));
  if (others.length > 0) {
    const keys = someOf(others.map(({ key }) => quote(key)));
    warn(`The tasks are read from ${quote(found.key)}, not from ${keys}.`);
  }
  return found;
}
