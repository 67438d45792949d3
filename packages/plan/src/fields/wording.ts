import type { PlanTask } from "../plan.ts";
import { normalize } from "../text.ts";
import { readCriteria } from "./criteria.ts";
import { type Fields, isText, itemsOf } from "./fields.ts";
import { asProse } from "./prose.ts";

/** What a task says, which is what its hash is made of. */
export type Wording = Pick<PlanTask, "title" | "description" | "acceptanceCriteria">;

const TITLE_LENGTH = 100;
const TITLE_KEYS = ["name", "issuetitle", "tasktitle", "taskname", "subject", "summary", "task"];
const BODY_KEYS = "desc body details prompt instructions text content scope".split(" ");
/** Often only a label beside a description, so they count only where there is no other text. */
const LAST_RESORT_KEYS = "userstory story feature requirement goal objective".split(" ");
export const TEXT_KEYS = ["title", "description", ...TITLE_KEYS, ...BODY_KEYS, ...LAST_RESORT_KEYS];

/** The title is empty if the task has no text at all. */
export function readWording(task: Fields): Wording {
  const textUnder = (keys: string[]): string => {
    const entry = task.takeIf(keys, isText);
    return entry === undefined ? "" : asProse(entry.value);
  };
  const title = normalize(task.text("title") ?? textUnder(TITLE_KEYS));
  const description =
    readDescription(task) || textUnder(BODY_KEYS) || (title ? "" : textUnder(LAST_RESORT_KEYS));
  return {
    title: title || titleFrom(description),
    description,
    acceptanceCriteria: readCriteria(task),
  };
}

export function titleFrom(description: string): string {
  return normalize(description.split("\n", 1)[0] ?? "", TITLE_LENGTH);
}

/** JSON has no multi-line strings, so people also write a description as a list of lines. */
function readDescription(task: Fields): string {
  const entry = task.take("description");
  return entry === undefined ? "" : itemsOf(entry.value).map(asProse).join("\n");
}
