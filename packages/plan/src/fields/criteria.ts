import type { Entry, Node } from "../syntax/tree.ts";
import { type DoneMark, marksIn } from "./done-mark.ts";
import { type Fields, isMap, itemsOf } from "./fields.ts";
import { asProse, entriesAsProse } from "./prose.ts";

const CRITERIA_KEYS =
  "acceptancecriteria acceptance criteria successcriteria definitionofdone donewhen stepstoverify verificationsteps teststeps steps".split(
    " ",
  );
const BULLET = /^(?:[-*•]|\d+[.)]) +(?:\[[ xX]\] +)?/;

export function readCriteria(task: Fields): string[] {
  const entry = task.take(...CRITERIA_KEYS);
  if (entry === undefined) return [];
  if (entry.value.kind === "scalar") return splitBullets(asProse(entry.value));
  return itemsOf(entry.value)
    .map(criterionText)
    .filter((text) => text !== "");
}

/** One mark for each criterion, or none if any criterion lacks one. */
export function criteriaMarks(task: Fields): DoneMark[] {
  const list = task.take(...CRITERIA_KEYS)?.value;
  if (list?.kind !== "list") return [];
  const criteria = itemsOf(list);
  const marks = criteria.flatMap((criterion) => marksOf(criterion)[0] ?? []);
  return marks.length === criteria.length ? marks : [];
}

/** beads keeps all criteria in one string. */
function splitBullets(text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  if (!lines.every((line) => BULLET.test(line))) return [text];
  return lines.map((line) => line.replace(BULLET, "").trim());
}

/** A criterion's own mark is left out, or ticking it would change the task's hash. */
function criterionText(criterion: Node): string {
  if (!isMap(criterion)) return asProse(criterion);
  const marks = new Set<Entry>(marksOf(criterion).map(({ entry }) => entry));
  const entries = criterion.entries.filter((entry) => !marks.has(entry));
  const [only] = entries;
  return only !== undefined &&
    entries.length === 1 &&
    /^(?:text|description|statement|criterion)$/i.test(only.key)
    ? asProse(only.value)
    : entriesAsProse(entries);
}

function marksOf(criterion: Node): DoneMark[] {
  // In YAML, the sentence `status: done` is a map too.
  return isMap(criterion) && criterion.entries.length > 1 ? marksIn(criterion) : [];
}
