import { isCustomRung } from "../ports/custom-rung.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Check, Flag } from "../machines/task-events.ts";
import { hasLandedNarrowed } from "../machines/task.ts";

/**
 * An empty `PAWL_CHANGED` is the only way to ask a rung for everything, and one that narrows itself
 * by other means does not hear it. That holds for the whole run, so only its first landing says so.
 */
export async function narrowedFlags(
  { record, tools }: ActiveRun,
  commit: string,
  checks: readonly Check[],
): Promise<Flag[]> {
  const flags: Flag[] = [];
  for (const { rung, command, narrowed } of checks) {
    if (!narrowed || hasLandedNarrowed(record.tasks, command)) continue;
    // A custom rung is narrowed only by asking for the list.
    if (isCustomRung(command) || (await tools.readsChanged(command, commit))) continue;
    flags.push({
      kind: "narrowed",
      message: `The ${rung} rung picks for itself what to run, and Pawl cannot make it run everything. Unless another rung does, such as one with "every": "end", the tip is never checked whole.`,
    });
  }
  return flags;
}
