import { PlanError, UnclearPlan } from "../error.ts";
import { MARK_KEYS } from "../fields/done-mark.ts";
import { Fields, isMap, plainKey } from "../fields/fields.ts";
import type { Implied } from "../fields/progress.ts";
import { translateStatus } from "../fields/status-words.ts";
import { TEXT_KEYS } from "../fields/wording.ts";
import { MAX_TASKS } from "../limits.ts";
import { hasKey, holdsMaps, TASK_KEYS } from "../list/container.ts";
import type { Listed } from "../list/task-list.ts";
import type { Reading, SpecReader, Warn } from "../reading.ts";
import { readListed } from "../structured.ts";
import { planText, type Edit } from "../syntax/source.ts";
import { tooManyTasks } from "../syntax/too-large.ts";
import { childrenOf, entryOf, listOf, textNode, type Node, type Tree } from "../syntax/tree.ts";
import { normalize, someOf } from "../text.ts";
import { type Mention, mentionsIn } from "./overview.ts";
import type { Folder } from "./packed.ts";
import { roleOf } from "./roles.ts";
import { readDataFile, readProseFile, type TaskFile } from "./task-file.ts";
import { listsTasks } from "./whole-plan.ts";

interface Member {
  path: string;
  text: string;
  file: TaskFile;
  /** What the folder's overview says of it. */
  mention?: Mention;
}

const NUMBERED = /^(?:[a-z]{1,12}[-_ ]?)?\d/i;
/** Such a file is a plan by itself. */
const WHOLE_PLAN = /^(?:tasks|todos?|plan|prd|backlog|roadmap|epics|sprint-status|issues)\.\w+$/i;
const OWN_STATE = ["id", ...MARK_KEYS.filter((key) => key !== "passes")];

/** A folder with a file for each task, in the order of their names. */
export function readFolder(folder: Folder, warn: Warn, readSpec?: SpecReader): Reading {
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  const paths = [...folder.keys()].sort((a, b) => byName(orderKey(a), orderKey(b)));
  if (paths.length > MAX_TASKS) throw tooManyTasks();
  const textOf = (path: string): string => planText(folder.get(path) ?? new Uint8Array(), path);
  const read = paths
    .filter((path) => roleOf(path) === "candidate" && !WHOLE_PLAN.test(path.replace(/.*\//, "")))
    .flatMap((path) => inFile(path, () => memberOf(path, textOf(path))));
  // Where some files are plainly tasks, one that is not like them may be anything.
  const plain = read.filter(
    ({ path, file }) => NUMBERED.test(nameOf(path)) || hasKey(file.node, OWN_STATE),
  );
  const members = plain.length > 0 ? plain : read.filter(({ text }) => !listsTasks(text));
  const taken = new Set(members.map(({ path }) => path));
  const strays = paths.filter((path) => !taken.has(path) && /candidate|stray/.test(roleOf(path)));
  if (strays.length > 0) throw unclear(strays, members.length);
  if (members.length === 0) {
    throw new PlanError(
      "The folder holds no task files.",
      "Put each task in a Markdown file of its own there, or name a plan's file.",
    );
  }
  const context = paths.filter((path) => roleOf(path) === "readme").map(textOf);
  const mentions = mentionsIn(
    context,
    members.map(({ path }) => ({ path, name: nameOf(path) })),
  );
  const listed = members.map((member) => withMention(member, mentions.get(member.path)));
  const reading = readMembers(listed, warn, readSpec);
  const denied = listed.filter(({ mention }, at) => mention?.implied && !reading.tasks[at]?.done);
  return {
    ...reading,
    ...(denied.length > 0 && { doubt: disagreement(denied) }),
    context: context.join("\n\n").replace(/\r\n?/g, "\n").trim(),
  };
}

/** One task's file that is named as the plan. The tasks that it depends on are elsewhere. */
export function readLoneFile(text: string, warn: Warn, readSpec?: SpecReader): Reading {
  return readMembers([{ path: "", text, file: readProseFile(text, "") }], warn, readSpec);
}

function readMembers(members: readonly Member[], warn: Warn, readSpec?: SpecReader): Reading {
  const owners = new Map<Node, Member>();
  const tasks = members.map((member): Listed => {
    const { path, text, file } = member;
    const owner = path === "" ? "The task" : normalize(path, 200);
    translateStatus(file.node, new Fields(file.node, owner, text));
    const nodes = new Set<Node>([file.node]);
    for (const node of nodes) {
      owners.set(node, member);
      for (const child of childrenOf(node)) nodes.add(child);
    }
    const name = nameOf(path).replace(/\s+/g, "-") || null;
    const fields = new Fields(file.node, owner, text);
    return { name, groups: [], fields, implied: impliedFor(member) };
  });
  const edit = (node: Node, make: (file: TaskFile) => Edit[]): Edit[] => {
    const member = owners.get(node);
    return member ? make(member.file).map((one) => ({ ...one, file: member.path })) : [];
  };
  const tree: Tree = {
    syntax: "files",
    root: listOf(tasks.map(({ fields }) => fields.node)),
    isShared: (node) => owners.get(node)?.file.isShared(node) ?? false,
    replace: (node, value) => edit(node, (file) => file.replace(node, value)),
    append: (node, key, value) => edit(node, (file) => file.append(node, key, value)),
  };
  const isBacklog = members.some(({ file }) => hasKey(file.node, ["createddate"]));
  const dialect = {
    format: isBacklog ? "backlog-md" : "task-files",
    // Backlog.md moves finished tasks to another folder.
    isExport: isBacklog || members.length === 1,
    hasLooseNames: true,
  };
  const list = { key: null, tag: null, headers: [], tasks };
  const reading = readListed(tree, list, dialect, warn, readSpec);
  for (const task of reading.tasks) {
    // Ticking a box does not make another task.
    const description = (task.ownText ?? task).description.replace(/\[[xX]\]/g, "[ ]");
    task.ownText = { title: task.title, acceptanceCriteria: [], description };
  }
  return reading;
}

function withMention(member: Member, mention?: Mention): Member {
  if (mention === undefined) return member;
  const { entries } = member.file.node;
  const needs = mention.needs.map((one) => textNode(one));
  const own = entries.find(({ key }) => key === "prereqs")?.value;
  if (own?.kind === "list") own.items.push(...needs);
  else if (own === undefined && needs.length > 0) entries.push(entryOf("prereqs", listOf(needs)));
  return { ...member, mention };
}

function memberOf(path: string, text: string): Member[] {
  if (text.trim() === "")
    throw new PlanError(
      "The file has no text, or is a link.",
      'Write the task there, or start its name with "_".',
    );
  if (/\.(?:md|markdown|txt)$/i.test(path)) {
    const title = nameOf(path).replace(/[-_]+/g, " ");
    return [{ path, text, file: readProseFile(text, title) }];
  }
  const file = readDataFile(text, /\.toml$/i.test(path));
  if (file === null || !hasKey(file.node, TEXT_KEYS)) return [];
  const isList = file.node.entries.some(
    ({ key, value }) => TASK_KEYS.includes(plainKey(key)) && !isMap(value) && holdsMaps(value),
  );
  const isTask = NUMBERED.test(nameOf(path)) || hasKey(file.node, ["title", ...OWN_STATE]);
  return isTask && !isList ? [{ path, text, file }] : [];
}

/** People move a finished task to `done/`, or put that in its name. */
function impliedFor({ path, file, mention }: Member): Implied | undefined {
  if (/(?:^|\/)(?:deferred|postponed|on-?hold|icebox|someday)\//i.test(path)) return "deferred";
  if (/(?:^|\/)(?:cancell?ed|wont-?(?:do|fix)|rejected)\//i.test(path)) return "cancelled";
  const isFiled =
    /(?:^|\/)(?:\d+[-_])?(?:done|completed?|closed|finished|resolved)\/|\.done\./i.test(path) ||
    /(?:^|[-_/[])(?:DONE|COMPLETED?)[-_.\]]/.test(path);
  if (isFiled || file.isTicked) return "done";
  // A task's own mark says whether it is set aside, so that it can be taken up again.
  return hasKey(file.node, MARK_KEYS) ? undefined : mention?.implied;
}

/** A file such as `7-cards/task.md` goes by its folder. */
function nameOf(path: string): string {
  const [name = "", folder] = path
    .replace(/\.\w+$/, "")
    .split("/")
    .reverse();
  return /^(?:task|issue|story|ticket)$/i.test(name) ? (folder ?? name) : name;
}

function orderKey(path: string): string {
  return path.replace(/\.\w+$/, "");
}

function inFile<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const message = error.message.replace(/^The plan/, "it").replace(/^The/, "the");
    throw new PlanError(`In ${normalize(path, 200)}, ${message}`, error.cure);
  }
}

function unclear(strays: readonly string[], tasks: number): PlanError {
  const names = someOf(strays.map((path) => normalize(path, 80)));
  return new PlanError(
    `The folder holds ${tasks} task ${tasks === 1 ? "file" : "files"}, and also what is neither one task nor plainly context: ${names}.`,
    'If one of those is the plan, name it. Otherwise give each task a "Status: open" line, and move the rest away or start their names with "_".',
  );
}

function disagreement(members: readonly Member[]): UnclearPlan {
  const names = someOf(members.map(({ path }) => normalize(path, 80)));
  return new UnclearPlan(
    `The folder's overview has tasks as finished or set aside whose own files say that they are open: ${names}.`,
    "Correct the status in each of those files, or in the overview.",
  );
}
