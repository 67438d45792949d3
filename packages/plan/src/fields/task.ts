import { readChecks, readCodemod } from "../commands/checks.ts";
import type { Group } from "../list/groups.ts";
import type { Listed } from "../list/task-list.ts";
import type { TaskDraft, Warn } from "../reading.ts";
import { normalize, quote } from "../text.ts";
import { MARK_KEYS, wordOf } from "./done-mark.ts";
import { describe, type Fields, isText, itemsOf } from "./fields.ts";
import { DEPENDENCY_KEYS, readLinks, type Links } from "./links.ts";
import { readOverrides, type OverrideRules } from "./overrides.ts";
import { readProgress, type Progress } from "./progress.ts";
import { entriesAsProse, labelled } from "./prose.ts";
import type { Remarks } from "./remarks.ts";
import { keysOf } from "./unquoted.ts";
import { readWording } from "./wording.ts";

/** A task while it is being read: its draft, and what later steps need to complete it. */
export interface ReadTask {
  draft: TaskDraft;
  fields: Fields;
  /** Its key in a map by id, or the name of its file. */
  name: string | null;
  within: Group[];
  progress: Progress;
  links: Links;
  specPath: string | null;
  remark: Warn;
}

export interface TaskRules extends OverrideRules {
  idKey: string;
}

const OTHER_ID_KEYS = "taskid storyid featureid issueid ticketid key uid slug".split(" ");

export function readTask(listed: Listed, rules: TaskRules, remarks: Remarks): ReadTask {
  const { fields, name, groups, within = [] } = listed;
  const declaredId = normalize(fields.text(rules.idKey) ?? name ?? "") || null;
  const wording = readWording(fields);
  const specPath = specPathOf(fields);
  // Build tools have a map of "tasks" too, so a key is a title only beside a done mark.
  const keyAsTitle = MARK_KEYS.some((key) => fields.has(key)) ? name : null;
  const title = wording.title || normalize(specPath ?? keyAsTitle ?? "");
  if (title === "") {
    throw fields.error(
      "has neither a title nor a description",
      `Give it a "title" or a "description". ${keysOf(fields.node)}`,
    );
  }
  const remark = remarks.about(declaredId === null ? quote(title) : normalize(declaredId, 60));
  const progress = readProgress(
    fields,
    remark,
    listed.implied ?? within.findLast((group) => group.implied)?.implied,
  );
  const links = readLinks(fields);
  const checks = readChecks(fields, rules.isOwnFormat, remark);
  const draft: TaskDraft = {
    declaredId,
    ...wording,
    title,
    done: progress.done,
    ...(progress.deferred && { deferred: true }),
    dependsOn: [],
    listsDependencies: DEPENDENCY_KEYS.some((key) => fields.has(key)),
    priority: readPriority(fields, remark),
    verify: checks.commands,
    ...readOverrides(fields, rules, remark),
    ...readCodemod(fields, rules.isOwnFormat, remark),
    ...readItems(fields),
    // This comes last, since it takes the fields that nothing above has read.
    details: [
      labelled("part of", groups.join(" / ")),
      entriesAsProse(fields.unread()),
      checks.prose,
      ...within.map(({ label, text }) =>
        labelled(`about ${label || "its group"}`, text && `\n${text}`),
      ),
    ]
      .filter((text) => text !== "")
      .join("\n"),
  };
  return { draft, fields, name, within, progress, links, specPath, remark };
}

/** A `storyId` that several tasks have names their story, and not the task. */
export function idKeyOf(tasks: readonly Fields[]): string {
  if (tasks.some((task) => task.has("id"))) return "id";
  const identifies = (key: string): boolean =>
    tasks.every((task) => task.peek(key) !== "") &&
    new Set(tasks.map((task) => task.peek(key))).size === tasks.length;
  return OTHER_ID_KEYS.find(identifies) ?? "id";
}

/** As they are written, since commands get them. The field stays unread, so the agent sees it too. */
function readItems(task: Fields): Pick<TaskDraft, "items"> {
  const value = task.find("items")?.value;
  const nodes = value === undefined ? [] : itemsOf(value);
  if (nodes.length === 0 || !nodes.every(isText)) return {};
  return { items: nodes.flatMap((node) => (node.kind === "scalar" ? node.text : [])) };
}

const WORDS = [
  /^(?:critical|urgent|highest|blocker)\b/,
  /^(?:high|must|major)\b/,
  /^(?:medium|med|normal|should)\b/,
  /^(?:low|could|minor|nice)\b/,
  /^(?:lowest|trivial|backlog)\b/,
];

/** Lower first. `P0-Critical` and `critical` are 0. */
function readPriority(task: Fields, remark: Warn): number | null {
  const entry = task.take("priority", "prio");
  if (entry === undefined || wordOf(entry.value) === "nopriority") return null;
  const text =
    entry.value.kind === "scalar" ? entry.value.text.normalize("NFKC").trim().toLowerCase() : "";
  const words = text.replaceAll("_", " ");
  const rank = WORDS.findIndex((word) => word.test(words));
  const priority =
    rank >= 0 ? rank : Number(/^p?(\d+)(?:$|[\s:(-])/.exec(words)?.[1] ?? (text || NaN));
  if (Number.isFinite(priority)) return priority;
  remark(`${describe(entry.value)} in ${quote(entry.key)} is ignored. Use a number.`);
  return null;
}

const PATH_KEYS = ["specfilepath", "specfile", "specpath"];
const DOCUMENT = /\.(?:md|markdown|txt|jsonc?|ya?ml)$/i;

/** The file that holds the rest of a task. The field stays unread, so the agent sees the path too. */
function specPathOf(task: Fields): string | null {
  const named = PATH_KEYS.map((key) => task.peek(key)).find((text) => text !== "");
  const path = (named ?? task.peek("spec")).replace(/#[\w-]*$/, "").replaceAll("\\", "/");
  if (!DOCUMENT.test(path) || /\p{Cc}|:\/\//u.test(path)) return null;
  // "See docs/a.md" is a sentence; "specs/Sign up.md" is not.
  return named !== undefined || /^\S*$|^[^\s/]*\//.test(path) ? path : null;
}
