import { findBlame, landedBetween, outcomeOf, parentIn, rungsUpTo, type Trial } from "./bisect.ts";
import { climbCommit } from "../ladder/climb-commit.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { addOwnTask } from "../kinds/own-task.ts";
import { explainFailure, type Failure } from "../machines/failure.ts";
import { hasLandedNarrowed, isSettled, landedWithout, type Task } from "../machines/task.ts";
import { shortList } from "../text.ts";

export const byChance =
  "The rung gave different results on the same files, so it fails only now and then, and no task is blamed.";

/** A red rung on the tip is the run's to mend if the run skipped it on the way there. */
export function isOwnDoing(tasks: readonly Task[], failure: Failure): boolean {
  return "rung" in failure && landedWithout(tasks, failure.rung).length > 0;
}

/** The same goes for a rung that saw only a part of the project at a landing. */
export function wasNarrowed(tasks: readonly Task[], failure: Failure): boolean {
  return failure.kind === "rung" && hasLandedNarrowed(tasks, failure.command);
}

export function wasRepairSkipped(tasks: readonly Task[], { rung }: { rung: string }): boolean {
  return tasks.some(
    ({ spec, snapshot }) =>
      spec.repair && spec.title === titleFor(rung) && snapshot.value === "skipped",
  );
}

/** Finds the task that broke the rung, and adds one to mend it, unless there is one already. */
export async function queueRepair(run: ActiveRun, failure: Failure): Promise<void> {
  const { record } = run;
  const isOpen = (task: Task): boolean =>
    Boolean(task.spec.repair) && !task.spec.merges && !isSettled(task);
  if (!("rung" in failure) || record.tasks.some(isOpen)) return;
  const { rung } = failure;
  if (wasRepairSkipped(record.tasks, failure))
    return record.notice(
      "warning",
      `The ${rung} rung is red on the tip, and its repair was skipped.`,
    );

  const isNarrowed = wasNarrowed(record.tasks, failure);
  const blame = await whoBroke(run, failure, isNarrowed);
  if (run.signal.aborted) return;
  record.write(() => {
    const id = addOwnTask(run, "repair", {
      title: titleFor(rung),
      description: explainFailure(blame, failure),
      acceptanceCriteria: [
        run.settings.ratchet ? "These failures are gone" : "The whole ladder passes",
        "What the earlier tasks did still stands",
      ],
    });
    record.notice(
      "warning",
      `The ${rung} rung was ${isNarrowed ? "narrowed" : "skipped"} on the way and is red on the tip, so ${id} is added to mend it. ${blame}`,
    );
  });
}

async function whoBroke(
  run: ActiveRun,
  failure: Failure & { rung: string },
  isNarrowed: boolean,
): Promise<string> {
  const { record, tools } = run;
  const { baseCommit, snapshot } = record.row;
  const spared = new Set(landedWithout(record.tasks, failure.rung).map(({ id }) => id));
  // A commit is vouched for by rungs that may have narrowed themselves.
  const from = (isNarrowed ? null : snapshot.context.vouched) ?? baseCommit;
  const landed = await landedBetween(run, from, record.tip);
  const suspects = landed.filter(({ id }) => isNarrowed || spared.has(id));
  if (failure.kind === "rung") {
    const trial: Trial = async (commit, options) => {
      const rungs = rungsUpTo(await tools.ladder([commit]), failure);
      return outcomeOf(failure, await climbCommit(run, commit, rungs, options));
    };
    const blame = await findBlame(suspects, record.tip, trial, parentIn(run.git));
    if (blame.kind === "chance") return byChance;
    if (blame.kind === "task") {
      const { id, title, commit } = blame.rival;
      return `It was broken by ${id} (${title}): git show ${commit.slice(0, 12)}`;
    }
  }
  const named = suspects.reverse().map(({ id, title }) => `${id} (${title})`);
  return `These tasks landed without that rung: ${shortList(named, 10) || "none lately"}.`;
}

function titleFor(rung: string): string {
  return `Make the ${rung} rung pass again`;
}
