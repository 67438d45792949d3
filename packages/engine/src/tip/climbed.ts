import type { Rung } from "../ports/verifier.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Check } from "../machines/task-events.ts";
import type { Failure } from "../machines/failure.ts";
import { hasLandedNarrowed } from "../machines/task.ts";

/** What this invocation knows of the ladder on a tip. It is not stored, since a restart climbs again. */
export interface ClimbedTip {
  commit: string;
  /** False if some rung has yet to see a task that landed without it. */
  whole: boolean;
  /** What is red on it, under `--allow-red` or until a repair. */
  failures: Failure[];
  /** How many tests each rung ran when it last did, by its command. */
  tests: Record<string, number>;
  /** How many tasks have landed since the whole ladder last ran. */
  landedSince: number;
  /** What `landedSince` was when slow rungs last had their turn. */
  checkpoint: number;
  /** Whether all that is known of it comes from a candidate's rungs, which may narrow themselves. */
  isLanded: boolean;
}

export function wholeTip(
  commit: string,
  checks: readonly Check[],
  failures: Failure[] = [],
): ClimbedTip {
  return {
    commit,
    whole: true,
    failures,
    tests: countsOf(checks),
    landedSince: 0,
    checkpoint: 0,
    isLanded: false,
  };
}

/** What is known about a tip once a candidate has landed on it. Null if it takes a climb to know. */
export function afterLanding(
  before: ClimbedTip | null,
  commit: string,
  checks: readonly Check[],
  unproven: readonly string[],
): ClimbedTip | null {
  if (before === null && unproven.length > 0) return null;
  const notRerun = Object.entries(before?.tests ?? {}).filter(
    ([run]) => !checks.some(({ command }) => command === run),
  );
  return {
    commit,
    whole: unproven.length === 0,
    landedSince: unproven.length === 0 ? 0 : (before?.landedSince ?? 0) + 1,
    checkpoint: unproven.length === 0 ? 0 : (before?.checkpoint ?? 0),
    isLanded: true,
    failures: (before?.failures ?? []).filter(
      (failure) => "rung" in failure && unproven.includes(failure.rung),
    ),
    tests: { ...Object.fromEntries(notRerun), ...countsOf(checks) },
  };
}

export function afterCheckpoint(
  before: ClimbedTip,
  now: ClimbedTip,
  waiting: readonly Rung[],
): ClimbedTip {
  const stillRed = before.failures.filter(
    (failure) => "rung" in failure && waiting.some(({ name }) => name === failure.rung),
  );
  return {
    ...before,
    checkpoint: before.landedSince,
    failures: [...stillRed, ...now.failures],
    tests: { ...before.tests, ...now.tests },
  };
}

/** Whether a rung that runs after every so many tasks is due. */
export function isCheckpoint({ settings, climbed }: ActiveRun): boolean {
  return (
    settings.verify &&
    climbed?.whole === false &&
    (settings.ladder ?? []).some(({ every = 1 }) => every !== 1 && isDue(every, climbed))
  );
}

/** A rung that narrows itself cannot tell what has been fixed, or broken, out of its sight. */
export function needsWholeRun({ record, climbed }: ActiveRun): boolean {
  return climbed?.isLanded !== false && hasLandedNarrowed(record.tasks);
}

export function isDue(every: number | "end", { landedSince, checkpoint }: ClimbedTip): boolean {
  return every !== "end" && Math.floor(landedSince / every) > Math.floor(checkpoint / every);
}

function countsOf(checks: readonly Check[]): Record<string, number> {
  return Object.fromEntries(
    checks.flatMap(({ command, tests }) => (tests === null ? [] : [[command, tests]])),
  );
}
