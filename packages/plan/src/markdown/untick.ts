import type { Edit } from "../syntax/source.ts";
import { inCaseOf, normalize } from "../text.ts";
import { tick } from "./box.ts";
import { addBox, boxesOf, DONE_STATUS, HEADING_MARK, offsetOf, statusOf } from "./done.ts";
import type { FieldLine } from "./field-lines.ts";
import { headingLabel } from "./label.ts";
import type { Line } from "./lines.ts";
import { nameOf } from "./outline.ts";
import { headlineOf } from "./task-text.ts";
import type { Unit } from "./units.ts";

const NOT_STARTED = /^[*_`]*(pending|open|to ?do|planned|ready|not[ _-]started)\b/i;
const CHECK = /[✅✓✔☑]\ufe0f?\s*/gu;
const DONE_OPENING = /^([^\p{L}]*)(done|completed?|finished)\b|^[✅✓✔☑]\ufe0f?/iu;

/** What the file's `Status:` lines say of a task that has not started. */
export function openWordOf(fields: readonly FieldLine[]): string | undefined {
  const words = fields.map(({ name, value }) => name === "status" && NOT_STARTED.exec(value)?.[1]);
  return words.find(Boolean) || undefined;
}

/** The inverse of `tickUnit`. A mark that cannot simply be taken out is overridden by an open box. */
export function untickUnit(
  { unit, fields }: { unit: Unit; fields: readonly FieldLine[] },
  word: string | undefined,
  lines: readonly Line[],
): Edit[] {
  const boxes = boxesOf(unit);
  if (boxes.length > 0) return boxes.filter(({ ticked }) => ticked).map((box) => tick(box, " "));
  const status = statusOf(fields);
  const edits = [
    ...(HEADING_MARK.test(unit.section.name) ? [unmarkHeading(unit, lines)] : []),
    ...(status && DONE_STATUS.test(status.value) ? [openStatus(status, word, lines)] : []),
  ];
  return edits.every((edit) => edit !== null) ? edits : [addBox(unit, " ", lines)];
}

function openStatus(
  status: FieldLine,
  word: string | undefined,
  lines: readonly Line[],
): Edit | null {
  const start = offsetOf(status, lines);
  if (start === undefined) return null;
  const [whole = "", before = "", done = ""] = DONE_OPENING.exec(status.value) ?? [];
  const text = before.replace(CHECK, "") + (word ?? inCaseOf(done, "pending"));
  return { start, end: start + whole.length, text };
}

/** Null if the heading would name another task without its mark, or has a second one. */
function unmarkHeading(unit: Unit, lines: readonly Line[]): Edit | null {
  const { head } = unit;
  const { text = "", offset = 0 } = lines[head.start] ?? {};
  const mark = HEADING_MARK.exec(head.text);
  if (mark === null || !text.includes(head.text)) return null;
  // One of the spaces beside it goes too.
  let from = mark.index;
  let to = from + mark[0].length;
  if (from === 0 && head.text[to] === " ") to++;
  else if (head.text[from - 1] === " " && /^(?:$|[ *_])/.test(head.text.slice(to))) from--;

  const bare = head.text.slice(0, from) + head.text.slice(to);
  const label = headingLabel(bare);
  const title = normalize(headlineOf({ head: { ...head, text: bare }, label }).headline);
  const isSame =
    label?.id === unit.label?.id && title !== "" && title === normalize(headlineOf(unit).headline);
  if (!isSame || HEADING_MARK.test(nameOf(bare))) return null;
  const start = offset + text.indexOf(head.text);
  return { start: start + from, end: start + to, text: "" };
}
