import { readChecks } from "../commands/checks.ts";
import type { Listed } from "../list/task-list.ts";
import type { TaskDraft, Warn } from "../reading.ts";
import { specPathOf } from "../spec/spec-path.ts";
import { normalize, quote } from "../text.ts";
import { MARK_KEYS } from "./done-mark.ts";
import type { Fields } from "./fields.ts";
import { DEPENDENCY_KEYS, type Links, readLinks } from "./links.ts";
import { type OverrideRules, readOverrides } from "./overrides.ts";
import { readPriority } from "./priority.ts";
import { type Progress, readProgress } from "./progress.ts";
import { entriesAsProse, labelled } from "./prose.ts";
import type { Remarks } from "./remarks.ts";
import { keysOf } from "./unquoted.ts";
import { readWording } from "./wording.ts";

/** A task while it is being read: its draft, and what later steps need to complete it. */
export interface ReadTask {
  draft: TaskDraft;
  fields: Fields;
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
  const { fields, name, groups } = listed;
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
  const progress = readProgress(fields, remark);
  const links = readLinks(fields);
  const checks = readChecks(fields, rules.isOwnFormat, remark);
  const draft: TaskDraft = {
    declaredId,
    ...wording,
    title,
    done: progress.done,
    dependsOn: [],
    listsDependencies: DEPENDENCY_KEYS.some((key) => fields.has(key)),
    priority: readPriority(fields, remark),
    verify: checks.commands,
    ...readOverrides(fields, rules, remark),
    // This comes last, since it takes the fields that nothing above has read.
    details: [
      labelled("part of", groups.join(" / ")),
      entriesAsProse(fields.unread()),
      checks.prose,
    ]
      .filter((text) => text !== "")
      .join("\n"),
  };
  return { draft, fields, progress, links, specPath, remark };
}

/** A `storyId` that several tasks have names their story, and not the task. */
export function idKeyOf(tasks: readonly Fields[]): string {
  if (tasks.some((task) => task.has("id"))) return "id";
  const identifies = (key: string): boolean =>
    tasks.every((task) => task.peek(key) !== "") &&
    new Set(tasks.map((task) => task.peek(key))).size === tasks.length;
  return OTHER_ID_KEYS.find(identifies) ?? "id";
}
