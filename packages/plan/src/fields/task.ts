import { parseDuration } from "../duration.ts";
import { oneLine, quote } from "../one-line.ts";
import type { PlanTask } from "../plan.ts";
import type { TaskDraft } from "../reading.ts";
import type { Node } from "../syntax/tree.ts";
import { MARK_KEYS, readDoneMark } from "./done-mark.ts";
import { describe, type Fields, itemsOf, plainKey } from "./fields.ts";
import { asProse, entriesAsProse } from "./prose.ts";
import { keysOf } from "./task-list.ts";

type Overrides = Pick<PlanTask, "agent" | "model" | "timeBox" | "attempts" | "guard" | "files">;

const TITLE_LENGTH = 100;
const GUARDS = ["reject", "warn", "off"];
const PRIORITY_WORDS = new Map(
  Object.entries({
    critical: 0,
    urgent: 0,
    highest: 0,
    high: 1,
    medium: 2,
    normal: 2,
    low: 3,
    lowest: 4,
  }),
);

export function readTask(task: Fields, warn: (warning: string) => void): TaskDraft {
  const description = readDescription(task);
  const title = oneLine(task.text("title", "name") ?? "") || titleFrom(description);
  if (title === "") {
    throw task.error(
      "has neither a title nor a description",
      `Give it a "title" or a "description". ${keysOf(task.node)}`,
    );
  }
  return {
    declaredId: oneLine(task.text("id") ?? "") || null,
    title,
    description,
    acceptanceCriteria: readCriteria(task),
    done: readDoneMark(task, warn)?.done ?? false,
    dependsOn: task.texts("dependson", "dependencies", "blockedby", "depends", "deps") ?? [],
    priority: readPriority(task, warn),
    verify: task.texts("verify") ?? [],
    ...readOverrides(task),
    // Last, since it takes whatever the others have left.
    details: entriesAsProse(task.unread()),
  };
}

export function titleFrom(description: string): string {
  return oneLine(description.split("\n", 1)[0] ?? "", TITLE_LENGTH);
}

/** JSON has no multi-line strings, so people also write a description as a list of lines. */
function readDescription(task: Fields): string {
  return (task.texts("description") ?? []).join("\n").replace(/\r\n?/g, "\n");
}

function readCriteria(task: Fields): string[] {
  const entry = task.take("acceptancecriteria", "acceptance", "criteria", "steps");
  if (entry === undefined) return [];
  return itemsOf(entry.value)
    .map((item) =>
      item.kind === "scalar" ? task.textOf(entry, item, "a list of strings") : stepText(item),
    )
    .filter((text) => text !== "");
}

/** A step's own mark is left out, or ticking it would change the task's hash. */
function stepText(step: Node): string {
  if (step.kind !== "map") return asProse(step);
  const entries = step.entries.filter(({ key }) => !["pass", ...MARK_KEYS].includes(plainKey(key)));
  const [only] = entries;
  return only !== undefined && entries.length === 1 && /^(?:text|description)$/i.test(only.key)
    ? asProse(only.value)
    : entriesAsProse(entries);
}

function readPriority(task: Fields, warn: (warning: string) => void): number | null {
  const entry = task.take("priority");
  if (entry === undefined) return null;
  const text = task.textOf(entry, entry.value, "a number").toLowerCase();
  const priority = PRIORITY_WORDS.get(text) ?? Number(/^p(\d+)\b/.exec(text)?.[1] ?? text);
  if (Number.isFinite(priority)) return priority;
  warn(
    `${task.owner} has ${describe(entry.value)} in ${quote(entry.key)}, which is ignored. Use a number.`,
  );
  return null;
}

function readOverrides(task: Fields): Overrides {
  function checked(
    key: string,
    expected: string,
    isValid: (text: string) => boolean,
  ): string | undefined {
    const entry = task.take(key);
    if (entry === undefined) return undefined;
    const text = task.textOf(entry, entry.value, expected).toLowerCase();
    if (!isValid(text)) throw task.invalid(entry, expected);
    return text;
  }
  const agent = task.text("agent");
  const model = task.text("model");
  const files = task.texts("files");
  const timeBox = checked(
    "timebox",
    'a duration such as "90s", "20m" or "1h30m"',
    (text) => parseDuration(text) !== null,
  );
  const attempts = checked(
    "attempts",
    "a whole number from 1 up, or leave it out",
    (text) => Number.isSafeInteger(Number(text)) && Number(text) > 0,
  );
  const guard = checked("guard", '"reject", "warn" or "off"', (text) => GUARDS.includes(text));
  return {
    ...(agent !== undefined && { agent }),
    ...(model !== undefined && { model }),
    ...(timeBox !== undefined && { timeBox }),
    ...(attempts !== undefined && { attempts: Number(attempts) }),
    ...(guard !== undefined && { guard }),
    ...(files !== undefined && { files }),
  };
}
