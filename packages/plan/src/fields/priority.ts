import type { Warn } from "../reading.ts";
import { quote } from "../text.ts";
import { describe, type Fields } from "./fields.ts";

const WORDS = [
  /^(?:critical|urgent|highest|blocker)\b/,
  /^(?:high|must|major)\b/,
  /^(?:medium|med|normal|should)\b/,
  /^(?:low|could|minor|nice)\b/,
  /^(?:lowest|trivial|backlog)\b/,
];

/** Lower first. `P0-Critical` and `critical` are 0. */
export function readPriority(task: Fields, remark: Warn): number | null {
  const entry = task.take("priority", "prio");
  if (entry === undefined) return null;
  const text = entry.value.kind === "scalar" ? entry.value.text.trim().toLowerCase() : "";
  const words = text.replaceAll("_", " ");
  const rank = WORDS.findIndex((word) => word.test(words));
  const priority =
    rank >= 0 ? rank : Number(/^p?(\d+)(?:$|[\s:(-])/.exec(words)?.[1] ?? (text || NaN));
  if (Number.isFinite(priority)) return priority;
  remark(`${describe(entry.value)} in ${quote(entry.key)} is ignored. Use a number.`);
  return null;
}
