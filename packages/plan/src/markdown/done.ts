import type { Warn } from "../reading.ts";
import { type Edit, insert } from "../syntax/source.ts";
import { type Box, tick } from "./box.ts";
import type { FieldLine } from "./field-lines.ts";
import type { Line } from "./lines.ts";
import type { Unit } from "./units.ts";

const FINISHED = "(?:[Dd]one|DONE|[Cc]ompleted?|COMPLETED?)";
export const HEADING_MARK = new RegExp(
  String.raw`[✅✓✔☑]\ufe0f?(?: ?${FINISHED}$)?|[([]${FINISHED}[)\]]| [-–—] ${FINISHED}$| (?:DONE|COMPLETED?)$`,
);
const DONE_WORD = /^[*_`]*(done|completed?|finished)\b/i;
const OPEN_STATUS =
  /^([*_`]*)(pending|open|to ?do|planned|ready|not[ _-]started|in[ _-]progress)\b/i;
export const DONE_STATUS = /^[^\p{L}]*(?:done|completed?|finished)\b|^[✅✓✔☑]/iu;

/** A task's own box decides, else its steps, else what its heading or `Status:` line says. */
export function isDone(unit: Unit, fields: readonly FieldLine[]): boolean {
  const { head, steps, section, summary, isSumOfSteps } = unit;
  if (isSumOfSteps) return steps.every(({ box }) => box?.ticked);
  if (head.box !== null) return head.box.ticked;
  if (summary?.box && (summary.box.ticked || steps.length === 0)) return summary.box.ticked;
  if (steps.length > 0) return steps.every(({ box }) => box?.ticked);
  return HEADING_MARK.test(section.name) || DONE_STATUS.test(statusOf(fields)?.value ?? "");
}

export function withoutHeadingMark(title: string): string {
  return title.replace(HEADING_MARK, "").trim();
}

export function warnOfOddMarks(unit: Unit, warn: Warn): void {
  const open = boxesOf(unit).filter(({ ticked }) => !ticked);
  if (unit.head.box?.ticked && !unit.isSumOfSteps) {
    if (open.length > 0) {
      warn(`The task on line ${unit.head.start + 1} counts as done, though it has open steps.`);
    }
    return;
  }
  for (const { mark, line } of open.filter((box) => box.mark !== "")) {
    warn(`"[${mark}]" on line ${line + 1} counts as open. Write "[x]" to leave it out.`);
  }
}

/** What a file says of a task that is done. */
export interface Vocabulary {
  letter: string;
  word: string;
}

export function vocabularyOf(units: readonly Unit[], fields: readonly FieldLine[]): Vocabulary {
  const words = fields.map(({ name, value }) => name === "status" && DONE_WORD.exec(value)?.[1]);
  return {
    letter: units.flatMap(boxesOf).find(({ mark }) => /^x$/i.test(mark))?.mark ?? "x",
    word: words.find(Boolean) || "done",
  };
}

/** Ticks every box of the task. A section that has none gets its `Status:` set, or a box in its heading. */
export function tickUnit(
  { unit, fields }: { unit: Unit; fields: readonly FieldLine[] },
  { letter, word }: Vocabulary,
  lines: readonly Line[],
): Edit[] {
  const boxes = boxesOf(unit);
  if (boxes.length > 0)
    return boxes.filter(({ ticked }) => !ticked).map((box) => tick(box, letter));
  const status = statusOf(fields);
  const start = status && offsetOf(status, lines);
  const [open, emphasis = ""] = OPEN_STATUS.exec(status?.value ?? "") ?? [];
  if (start !== undefined && open)
    return [{ start: start + emphasis.length, end: start + open.length, text: word }];
  return [addBox(unit, letter, lines)];
}

/** A box in the heading overrides whatever else the section says. */
export function addBox({ head }: Unit, letter: string, lines: readonly Line[]): Edit {
  const { text = "", offset = 0 } = lines[head.start] ?? {};
  return insert(offset + (/^\s*(?:#+\s+)?/.exec(text)?.[0].length ?? 0), `[${letter}] `);
}

/** Where a field's value starts, unless the parser has respelled it. */
export function offsetOf({ line, value }: FieldLine, lines: readonly Line[]): number | undefined {
  const { text = "", offset = 0 } = lines[line] ?? {};
  return text.includes(value) ? offset + text.lastIndexOf(value) : undefined;
}

export function boxesOf({ head, steps, summary }: Unit): Box[] {
  return [summary, head, ...steps].flatMap((block) => block?.box ?? []);
}

export function statusOf(fields: readonly FieldLine[]): FieldLine | undefined {
  return fields.find(({ name }) => name === "status");
}
