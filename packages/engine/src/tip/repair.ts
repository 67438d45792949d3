import { shortList } from "@pawl/process";
import { byChance, hasOpenRepair, repairSpec, wasRepairSkipped } from "../kinds/repair.ts";
import type { Failure } from "../machines/failure.ts";
import { hasLandedNarrowed, landedWithout, type Task } from "../machines/task.ts";
import {
  findBlame,
  landedBetween,
  parentIn,
  rungsUpTo,
  trialResultOf,
  type Trial,
} from "./bisect.ts";
import type { TipParts } from "./parts.ts";

type Parts = Pick<TipParts, "git" | "record" | "settings" | "tools" | "ladder" | "watch">;

/** A red rung on the tip is the run's to mend if the run skipped it on the way there. */
export function wasSkipped(tasks: readonly Task[], failure: Failure): boolean {
  return "rung" in failure && landedWithout(tasks, failure.rung).length > 0;
}

/** The same goes for a rung that saw only a part of the project at a landing. */
export function wasNarrowed(tasks: readonly Task[], failure: Failure): boolean {
  return failure.kind === "rung" && hasLandedNarrowed(tasks, failure.command);
}

/** Finds the task that broke the rung, and adds one to mend it, unless there is one already. */
export async function addRepair(parts: Parts, failure: Failure): Promise<void> {
  const { record, settings, watch } = parts;
  if (!("rung" in failure) || hasOpenRepair(record.tasks)) return;
  const { rung } = failure;
  if (wasRepairSkipped(record.tasks, rung))
    return record.notice(
      "warning",
      `The ${rung} rung is red on the tip, and its repair was skipped.`,
    );

  const isNarrowed = wasNarrowed(record.tasks, failure);
  const blame = await whoBroke(parts, failure, isNarrowed);
  if (watch.signal.aborted) return;
  record.write(() => {
    const { id } = record.addTask(repairSpec(record.look(), failure, blame, settings.ratchet));
    record.notice(
      "warning",
      `The ${rung} rung was ${isNarrowed ? "narrowed" : "skipped"} on the way and is red on the tip, so ${id} is added to mend it. ${blame}`,
    );
  });
}

async function whoBroke(
  parts: Parts,
  failure: Failure & { rung: string },
  isNarrowed: boolean,
): Promise<string> {
  const { git, record, tools, ladder, watch } = parts;
  const { baseCommit, snapshot } = record.row;
  const skippedIt = new Set(landedWithout(record.tasks, failure.rung).map(({ id }) => id));
  // A commit may have been marked as verified by rungs that narrowed themselves.
  const from = (isNarrowed ? null : snapshot.context.vouched) ?? baseCommit;
  const landed = await landedBetween(parts, from, record.tip);
  const suspects = landed.filter(({ id }) => isNarrowed || skippedIt.has(id));
  if (failure.kind === "rung") {
    const trial: Trial = async (commit, options) => {
      const rungs = rungsUpTo(await tools.ladder([commit]), failure);
      return trialResultOf(failure, await ladder.climb(commit, watch, { rungs, ...options }));
    };
    const blame = await findBlame(suspects, record.tip, trial, parentIn(git));
    if (blame.kind === "chance") return byChance;
    if (blame.kind === "task") {
      const { id, title, commit } = blame.culprit;
      return `It was broken by ${id} (${title}): git show ${commit.slice(0, 12)}`;
    }
  }
  const named = suspects.reverse().map(({ id, title }) => `${id} (${title})`);
  return `These tasks landed without that rung: ${shortList(named, 10) || "none lately"}.`;
}
