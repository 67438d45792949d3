import type { Failure } from "../machines/failure.ts";
import type { Check } from "../machines/task-events.ts";
import { hasLandedNarrowed, landedWithout, type Task } from "../machines/task.ts";
import type { Rung } from "../ports/verifier.ts";

/** What is known of the ladder on a tip. It is not stored: it follows from a climb, or from the stored checks of the task that landed. */
export interface TipFacts {
  commit: string;
  /** False if some rung has yet to see a task that landed without it. */
  allRungsRan: boolean;
  /** What is red on it, under `--allow-red` or until a repair. */
  failures: Failure[];
  /** How many tests each rung ran when it last did, by its command. */
  tests: Record<string, number>;
  /** How many tasks have landed since the whole ladder last ran. */
  landedSince: number;
  /** What `landedSince` was when slow rungs last had their turn. */
  checkpoint: number;
  /** Whether all that is known of it comes from a candidate's rungs, which may narrow themselves. */
  fromCandidateChecks: boolean;
}

export function climbedTip(
  commit: string,
  checks: readonly Check[],
  failures: Failure[] = [],
): TipFacts {
  return {
    commit,
    allRungsRan: true,
    failures,
    tests: countsOf(checks),
    landedSince: 0,
    checkpoint: 0,
    fromCandidateChecks: false,
  };
}

/** What is known about a tip once a candidate has landed on it. Null if it takes a climb to know. */
export function afterLanding(
  before: TipFacts | null,
  commit: string,
  checks: readonly Check[],
  unproven: readonly string[],
): TipFacts | null {
  if (before === null && unproven.length > 0) return null;
  const notRerun = Object.entries(before?.tests ?? {}).filter(
    ([run]) => !checks.some(({ command }) => command === run),
  );
  return {
    commit,
    allRungsRan: unproven.length === 0,
    landedSince: unproven.length === 0 ? 0 : (before?.landedSince ?? 0) + 1,
    checkpoint: unproven.length === 0 ? 0 : (before?.checkpoint ?? 0),
    fromCandidateChecks: true,
    failures: (before?.failures ?? []).filter(
      (failure) => "rung" in failure && unproven.includes(failure.rung),
    ),
    tests: { ...Object.fromEntries(notRerun), ...countsOf(checks) },
  };
}

export function afterCheckpoint(
  before: TipFacts,
  now: TipFacts,
  waiting: readonly Rung[],
): TipFacts {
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

/**
 * The rungs that the whole tip has yet to pass once this task has landed: those that it skipped, and
 * those that an earlier task skipped and that have looked only at this change.
 */
export function unprovenRungs(
  before: TipFacts | null,
  tasks: readonly Task[],
  { snapshot }: Task,
): string[] {
  const { checks, skipped } = snapshot.context;
  if (before?.allRungsRan) return skipped;
  const narrowed = checks.filter((check) => check.narrowed).map(({ rung }) => rung);
  return [...skipped, ...narrowed.filter((rung) => landedWithout(tasks, rung).length > 0)];
}

/** Whether some rung has not seen all that has landed, because it was skipped or narrowed itself. */
export function owesWholeClimb(
  facts: TipFacts | null,
  tip: string,
  tasks: readonly Task[],
): boolean {
  const isWhole = facts?.commit === tip && facts.allRungsRan;
  if (!isWhole && landedWithout(tasks).length > 0) return true;
  return facts?.fromCandidateChecks !== false && hasLandedNarrowed(tasks);
}

/** Whether it is the turn of a rung that runs after every so many tasks. */
export function isDue({ every = 1 }: Rung, { landedSince, checkpoint }: TipFacts): boolean {
  return every !== "end" && Math.floor(landedSince / every) > Math.floor(checkpoint / every);
}

function countsOf(checks: readonly Check[]): Record<string, number> {
  return Object.fromEntries(
    checks.flatMap(({ command, tests }) => (tests === null ? [] : [[command, tests]])),
  );
}
