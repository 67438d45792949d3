import { PlanError } from "../error.ts";
import { MARK_KEYS } from "../fields/done-mark.ts";
import { Fields, isBlank, isMap, plainKey } from "../fields/fields.ts";
import type { Implied } from "../fields/progress.ts";
import { keysOf, kindOf } from "../fields/unquoted.ts";
import { MAX_TASKS } from "../limits.ts";
import type { Warn } from "../reading.ts";
import { locate } from "../syntax/source.ts";
import { tooManyTasks } from "../syntax/too-large.ts";
import type { Entry, MapNode, Node, Tree } from "../syntax/tree.ts";
import { quote, someOf } from "../text.ts";
import {
  EXAMPLE,
  findContainer,
  guessContainer,
  hasKey,
  isLoneTask,
  looksLikeTasks,
  misfitContainer,
} from "./container.ts";
import { groupsBeside } from "./groups.ts";
import { type Member, membersOf } from "./members.ts";
import { rivalsIn } from "./rivals.ts";
import { withStatusKey } from "./status-key.ts";

export interface TaskList {
  /** The key that holds the list, as `plainKey` gives it; null for a bare list. */
  key: string | null;
  /** The key of the map around that, such as a Task Master tag. */
  tag: string | null;
  /** What stands beside the list, innermost first. */
  headers: Fields[];
  tasks: Listed[];
  /** The keys of all the lists that might be meant, if there are several. */
  rivals?: string[];
}

export interface Listed extends Omit<Member, "node"> {
  fields: Fields;
  /** What its place says of it, if it has no mark. */
  implied?: Implied;
}

interface Found extends Omit<TaskList, "tasks"> {
  holder: Node;
}

const SHAPES = `Put the tasks in a list under "tasks" or "userStories", as in ${EXAMPLE}.`;

export function findTaskList(
  { root }: Tree,
  text: string,
  warn: Warn,
  tag?: string,
  chosen?: string,
): TaskList {
  if (root.kind === "scalar") {
    throw new PlanError(`The plan holds no tasks, only ${kindOf(root)}.`, SHAPES);
  }
  const { holder, ...found } = isMap(root) ? findIn(root, text, warn, tag, chosen) : bare(root);
  const members = membersOf(holder, found.key, text);
  if (members.length === 0) {
    const keys = isMap(root) ? ` ${keysOf(root)}` : "";
    throw new PlanError(
      `The plan's task list is empty (${locate(text, holder.start)}).${keys}`,
      `Add a task, as in ${EXAMPLE}.`,
    );
  }
  if (members.length > MAX_TASKS) throw tooManyTasks();
  const groupsOf = groupsBeside(found.headers);
  const tasks = members.map(({ node, ...member }, index) => {
    if (isMap(node)) {
      const fields = new Fields(node, `Task ${index + 1}`, text);
      return { ...member, fields, within: [...(member.within ?? []), ...groupsOf(fields)] };
    }
    throw new PlanError(
      `Task ${index + 1} is ${kindOf(node)}, not an object (${locate(text, node.start)}).`,
      'Write each task as {"title": "…"}, so that it has room for its done mark.',
    );
  });
  return { ...found, tasks: withStatusKey(tasks) };
}

/** mise, cargo-make and others keep their commands in a `tasks.toml` too. */
export function refuseBuildTasks({ tasks }: TaskList): void {
  const has = (keys: string[]): boolean => tasks.some(({ fields }) => hasKey(fields.node, keys));
  if (has(["title", ...MARK_KEYS]) || !has(["run", "cmd", "command", "script", "shell"])) return;
  throw new PlanError(
    "These tasks are commands for a task runner, and no work for an agent.",
    'If they are work, give each a "title" or a "status".',
  );
}

function findIn(root: MapNode, text: string, warn: Warn, tag?: string, chosen?: string): Found {
  const header = new Fields(root, "The plan", text);
  if (chosen !== undefined) return findChosen(header, chosen);
  const found =
    withRivals(header, findContainer(header, warn)) ??
    findTagged(header, warn, tag) ??
    withRivals(header, guessContainer(header, warn));
  if (found !== undefined) return found;
  const isOneLine = text[root.start] === "{" && !/[\r\n]/.test(text.slice(root.start, root.end));
  if (isOneLine && isLoneTask(header)) {
    return bare({ kind: "list", items: [root], start: root.start, end: root.end });
  }
  if (looksLikeTasks(root)) return bare(root);
  const misfit = under(header, misfitContainer(header));
  if (misfit !== undefined) return misfit;
  throw new PlanError(`The plan has no task list. ${keysOf(root)}`, SHAPES);
}

function findChosen(header: Fields, key: string): Found {
  const entry = header.node.entries.find((one) => one.key === key && one.value.kind !== "scalar");
  const tagged = entry && findTagged(header, () => undefined, key);
  const found = tagged?.tag === key ? tagged : under(header, entry);
  if (found !== undefined) return found;
  throw new PlanError(
    `The plan has no list under ${quote(key)}.`,
    "Leave out --read-as to see which lists it has.",
  );
}

function withRivals(header: Fields, container: Entry | undefined): Found | undefined {
  const found = under(header, container);
  const others = found ? rivalsIn(header) : [];
  return found && container && others.length > 0
    ? { ...found, rivals: [container.key, ...others] }
    : found;
}

/** A list one level down: `{"master": {"tasks": […]}}`. Keys such as `_example` are not looked into. */
function findTagged(root: Fields, warn: Warn, current?: string): Found | undefined {
  const tags = root.node.entries.flatMap((entry) => {
    if (!isMap(entry.value) || /^[_$]|^examples?$/i.test(entry.key)) return [];
    const header = root.inner(entry.value);
    const warnings: string[] = [];
    const container = findContainer(header, (warning) => void warnings.push(warning));
    const found = under(header, container);
    return found === undefined ? [] : [{ entry, found, warnings }];
  });
  const filled = tags.filter(({ found }) => !isBlank(found.holder));
  const chosen =
    tags.find(({ entry }) => entry.key === current) ??
    filled.find(({ entry }) => /^master$/i.test(entry.key)) ??
    filled[0] ??
    tags[0];
  if (chosen === undefined) return undefined;

  for (const { entry } of tags) root.claim(entry);
  for (const warning of chosen.warnings) warn(warning);
  if (tags.length > 1) {
    const others = tags.filter((tag) => tag !== chosen).map(({ entry }) => quote(entry.key));
    warn(
      `Only the tag ${quote(chosen.entry.key)} is read, not ${someOf(others)}. To run another, make it current in Task Master, or put it in a file of its own.`,
    );
  }
  // Task Master says which tag counts. In any other file, the first is no better than the next.
  const isSettled = chosen.entry.key === current || /^master$/i.test(chosen.entry.key);
  const keys = isSettled ? [] : [...filled.map(({ entry }) => entry.key), ...rivalsIn(root)];
  return {
    ...chosen.found,
    tag: chosen.entry.key,
    headers: [...chosen.found.headers, root],
    ...(keys.length > 1 && { rivals: keys }),
  };
}

function under(header: Fields, container: Entry | undefined): Found | undefined {
  if (container === undefined) return undefined;
  header.claim(container);
  return { key: plainKey(container.key), tag: null, headers: [header], holder: container.value };
}

function bare(holder: Node): Found {
  return { key: null, tag: null, headers: [], holder };
}
