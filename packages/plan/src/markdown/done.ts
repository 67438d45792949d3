import type { Warn } from "../reading.ts";
import type { Edit } from "../syntax/source.ts";
import { type Box, tick } from "./box.ts";
import type { FieldLine } from "./field-lines.ts";
import type { Line } from "./lines.ts";
import type { Unit } from "./units.ts";

const FINISHED = "(?:[Dd]one|DONE|[Cc]ompleted?|COMPLETED?)";
const HEADING_MARK = new RegExp(
  String.raw`[✅✓✔☑]\ufe0f?(?: ?${FINISHED}$)?|[([]${FINISHED}[)\]]| [-–—] ${FINISHED}$| (?:DONE|COMPLETED?)$`,
);
const DONE_STATUS = /^[^\p{L}]*(?:done|completed?|finished)\b|^[✅✓✔☑]/iu;

/** A task's own box decides, else its steps, else what its heading or `Status:` line says. */
export function isDone({ head, steps, section }: Unit, fields: readonly FieldLine[]): boolean {
  if (head.box !== null) return head.box.ticked;
  if (steps.length > 0) return steps.every(({ box }) => box?.ticked);
  const status = fields.find(({ name }) => name === "status");
  return HEADING_MARK.test(section.name) || DONE_STATUS.test(status?.value ?? "");
}

export function withoutHeadingMark(title: string): string {
  return title.replace(HEADING_MARK, "").trim();
}

export function warnOfOddMarks(unit: Unit, warn: Warn): void {
  const open = boxesOf(unit).filter(({ ticked }) => !ticked);
  if (unit.head.box?.ticked) {
    if (open.length > 0) {
      warn(`The task on line ${unit.head.start + 1} counts as done, though it has open steps.`);
    }
    return;
  }
  for (const { mark, line } of open.filter((box) => box.mark !== "")) {
    warn(`"[${mark}]" on line ${line + 1} counts as open. Write "[x]" to leave it out.`);
  }
}

/** `X` if that is what the file ticks with. */
export function tickLetter(units: readonly Unit[]): string {
  return units.flatMap(boxesOf).find(({ mark }) => /^x$/i.test(mark))?.mark ?? "x";
}

/** Ticks every box of the task. A section that has none gets one in its heading. */
export function tickUnit(unit: Unit, letter: string, lines: readonly Line[]): Edit[] {
  const boxes = boxesOf(unit);
  if (boxes.length > 0)
    return boxes.filter(({ ticked }) => !ticked).map((box) => tick(box, letter));
  const { text = "", offset = 0 } = lines[unit.head.start] ?? {};
  const start = offset + (/^\s*(?:#+\s+)?/.exec(text)?.[0].length ?? 0);
  return [{ start, end: start, text: `[${letter}] ` }];
}

function boxesOf({ head, steps }: Unit): Box[] {
  return [head, ...steps].flatMap(({ box }) => box ?? []);
}
