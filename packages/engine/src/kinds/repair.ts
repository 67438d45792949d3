import { explainFailure, type Failure } from "../machines/failure.ts";
import { isSettled, type Task, type TaskSpec } from "../machines/task.ts";
import type { RunView } from "../store/record.ts";
import type { KindReader } from "./kind.ts";
import { merge } from "./merge.ts";
import { ownSpec, ownTask } from "./own-task.ts";

interface StoredFields {
  /** A merge has this field too. */
  repair?: boolean;
  /** It mends what fails only from nothing: that rung, or with null, setup. */
  fromNothing?: { rung: string | null };
}

/** Mends a tip that the run's own tasks have turned red. */
export const repair: KindReader<StoredFields> = ({ repair: isRepair, fromNothing }) => {
  if (!isRepair) return null;
  if (!fromNothing) return ownTask;
  // The agent has to see the failure, and to start even if it is setup that fails.
  const worktree = fromNothing.rung === null ? "from-nothing-without-setup" : "from-nothing";
  return { ...ownTask, worktree };
};

export const byChance =
  "The rung gave different results on the same files, so it fails only now and then, and no task is blamed.";

/** `blame` says which task broke the rung. */
export function repairSpec(
  run: RunView,
  failure: Failure & { rung: string },
  blame: string,
  underRatchet: boolean,
): TaskSpec {
  return ownSpec(run, "repair", {
    title: titleFor(failure.rung),
    description: explainFailure(blame, failure),
    acceptanceCriteria: [
      underRatchet ? "These failures are gone" : "The whole ladder passes",
      "What the earlier tasks did still stands",
    ],
  });
}

export function repairFromNothingSpec(
  run: RunView,
  failure: Failure,
  { isChance, verify }: { isChance: boolean; verify: string[] },
): TaskSpec & StoredFields {
  const rung = rungOf(failure);
  const headline = [
    isChance
      ? byChance
      : "This failure shows only from nothing, as in a fresh clone. The earlier tasks were checked with outputs of setup or caches that were left from before, and those hid it.",
    "This folder was made from nothing, and your change will be checked from nothing too, so mend tracked files and not ignored ones.",
    ...(rung === null ? ["Setup has not been run here, since it fails."] : []),
  ].join(" ");
  const spec = ownSpec(run, "repair", {
    title: `Make ${whatFailed(failure)} pass from nothing`,
    description: explainFailure(headline, failure),
    acceptanceCriteria: [
      "The failure is gone in a fresh clone",
      "What the earlier tasks did still stands",
    ],
    verify,
  });
  return { ...spec, fromNothing: { rung } };
}

export function whatFailed(failure: Failure): string {
  return "rung" in failure ? `the ${failure.rung} rung` : "setup";
}

export function hasOpenRepair(tasks: readonly Task[]): boolean {
  return tasks.some((task) => repair(task.spec) && !merge(task.spec) && !isSettled(task));
}

export function repairsFromNothing(tasks: readonly Task[]): Task[] {
  return tasks.filter((task) => fieldsOf(task).fromNothing);
}

/** The one that is open or, given a failure, the one that was skipped for the same rung. */
export function findRepairFromNothing(tasks: readonly Task[], failure?: Failure): Task | undefined {
  const repairs = repairsFromNothing(tasks);
  const wasSkipped = (task: Task): boolean =>
    task.snapshot.value === "skipped" &&
    failure !== undefined &&
    fieldsOf(task).fromNothing?.rung === rungOf(failure);
  return repairs.find((task) => !isSettled(task)) ?? repairs.find(wasSkipped);
}

export function wasRepairSkipped(tasks: readonly Task[], rung: string): boolean {
  return tasks.some(
    ({ spec, snapshot }) =>
      repair(spec) && spec.title === titleFor(rung) && snapshot.value === "skipped",
  );
}

function fieldsOf({ spec }: Task): TaskSpec & StoredFields {
  return spec;
}

function rungOf(failure: Failure): string | null {
  return "rung" in failure ? failure.rung : null;
}

function titleFor(rung: string): string {
  return `Make the ${rung} rung pass again`;
}
