import type { Warn } from "../reading.ts";
import type { FieldLine } from "./field-lines.ts";
import { lineage } from "./outline.ts";
import type { Unit } from "./units.ts";

const RANKS = new Map(
  Object.entries({ critical: 0, urgent: 0, highest: 0, high: 1, medium: 2, low: 3, lowest: 4 }),
);
const RANK = `(p\\d|${[...RANKS.keys()].join("|")})`;
const INLINE = new RegExp(String.raw`[([](?:priority:? )?${RANK}(?: priority)?[)\]]`, "i");
const FIELD = new RegExp(String.raw`^\W*(?:${RANK}|(\d{1,6}))\b`, "i");
const HEADING = new RegExp(
  String.raw`^\W*(?:${RANK}\W*$|(p\d)\b|${RANK}[ -]priority\b|priority:? (?:${RANK}|(\d))\b)`,
  "i",
);
const ARCHIVE = /^\W*(?:completed?|done|finished)\b/i;

/** From the task's own `Priority:` line or `(P1)` mark, else from the nearest heading that has one. */
export function priorityOf(unit: Unit, fields: readonly FieldLine[]): number | null {
  const field = fields.find(({ name }) => name === "priority");
  const names = [...unit.groups.toReversed(), ...lineage(unit.section).map(({ name }) => name)];
  const matches = [
    FIELD.exec(field?.value ?? ""),
    INLINE.exec(unit.head.text),
    ...names.map((name) => HEADING.exec(name) ?? INLINE.exec(name)),
  ];
  const rank = matches.flatMap((match) => match?.slice(1) ?? []).find(Boolean);
  return rank === undefined ? null : numberOf(rank);
}

/**
 * Tasks with no priority run last. That would put the set-up behind the features that need it, so
 * priorities count only if no task without one stands above a task that has one.
 */
export function prioritiesAreClear(
  tasks: readonly { unit: Unit; priority: number | null }[],
  warn: Warn,
): boolean {
  const unranked = tasks.findIndex(
    ({ unit, priority }) =>
      priority === null && !lineage(unit.section).some(({ name }) => ARCHIVE.test(name)),
  );
  const above = tasks[unranked];
  if (above === undefined || tasks.slice(unranked).every(({ priority }) => priority === null)) {
    return true;
  }
  warn(
    `Priorities are ignored, since the task on line ${above.unit.head.start + 1} has none but a later one does. Give every task one, or keep the file's order.`,
  );
  return false;
}

/** The rank that a value such as `high`, `P1` or `2` gives. */
export function rankIn(value: string): number | null {
  const rank = FIELD.exec(value)?.slice(1).find(Boolean);
  return rank === undefined ? null : numberOf(rank);
}

function numberOf(rank: string): number {
  return RANKS.get(rank.toLowerCase()) ?? Number(rank.replace(/^p/i, ""));
}
