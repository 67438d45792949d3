import { UnclearPlan } from "../error.ts";
import { marksIn } from "../fields/done-mark.ts";
import { type Fields, isMap, plainKey } from "../fields/fields.ts";
import { TEXT_KEYS } from "../fields/wording.ts";
import type { Choice } from "../reading.ts";
import { childrenOf, type Entry } from "../syntax/tree.ts";
import { normalize, quote, someOf } from "../text.ts";
import { GROUP_KEYS, hasKey, isMarked } from "./container.ts";

/** `--read-as list:bugs` takes the list, or the tag, under that key. */
export const LIST_READING = "list:";

/** Lists that are work even with no marks. */
const WORK =
  /^(?:(?:[a-z]*)tasks|(?:user)?stories|workitems|issues|tickets|todos?|backlog|bugs|chores)$/;
/** Lists whose items have a status, and are still no work. */
const NO_WORK =
  /^[_$]|^examples?$|(?:risks|decisions|questions|assumptions|blockers|criteria|gates|metrics|dependencies|sessions|history|log|runs|agents|templates?)$/;

/** The key of the list that the user, or else the run, has chosen. */
export function chosenList({ readAs, known = [] }: Choice, text: string): string | undefined {
  const keyIn = (name = ""): string[] =>
    name.startsWith(LIST_READING) ? [name.slice(LIST_READING.length)] : [];
  if (readAs !== undefined) return keyIn(readAs)[0];
  // The file may hold another plan by now.
  return known.flatMap((task) => keyIn(task.readAs)).findLast((key) => text.includes(key));
}

/** The keys of the other lists that hold open work. The plan's own has been read, and is not among them. */
export function rivalsIn(header: Fields): string[] {
  return header
    .unread()
    .filter(holdsWork)
    .map(({ key }) => key);
}

export function severalLists(keys: readonly string[]): UnclearPlan {
  const flags = keys.map((key) => `--read-as ${LIST_READING}${normalize(key, 60)}`);
  return new UnclearPlan(
    `The plan has several lists that look like work, and a run takes only one: ${someOf(keys.map(quote))}.`,
    `Merge them, or choose one: ${someOf(flags)}.`,
  );
}

function holdsWork({ key, value }: Entry): boolean {
  const name = plainKey(key);
  if (NO_WORK.test(name)) return false;
  const items = childrenOf(value).filter(isMap);
  const inner = value.kind === "map" ? [value] : items.filter((item) => !marksIn(item)[0]?.done);
  if (inner.some(({ entries }) => entries.some((one) => isList(one) && holdsWork(one))))
    return true;
  // Phases with no tasks in them only say how the tasks are grouped.
  if (GROUP_KEYS.includes(name) || !(WORK.test(name) || isMarked(value))) return false;
  return items.some((item) => hasKey(item, TEXT_KEYS) && !marksIn(item)[0]?.done);
}

function isList({ value }: Entry): boolean {
  return value.kind === "list";
}
