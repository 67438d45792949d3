import { changedFiles, fileChanges, resolveCommit } from "@pawl/git";
import {
  findRepairFromNothing,
  repairFromNothingSpec,
  repairsFromNothing,
  wasRepairSkipped,
  whatFailed,
} from "../kinds/repair.ts";
import type { Climb } from "../ladder/ladder.ts";
import { afterRenames, regressions } from "../ladder/ratchet.ts";
import { explainFailure, hasRedRung, type Failure } from "../machines/failure.ts";
import { missingStop, RunStop } from "../machines/stop.ts";
import { hasLandedWith, isSettled, type Task } from "../machines/task.ts";
import type { Rung } from "../ports/verifier.ts";
import { listEvents } from "../store/events.ts";
import type { RunRecord, RunView } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import { storedBaseline } from "./baseline.ts";
import type { TipParts } from "./parts.ts";

// Outputs of setup and caches are reused from task to task, and a stale one can pass a broken
// commit. So the tip is checked once in an empty folder before the run's work leaves the run.

/** `pawl merge` and `pawl pr` check a run that they do not own, so this needs no record. */
type Parts = Pick<
  TipParts,
  "git" | "store" | "settings" | "tools" | "ladder" | "bookkeeping" | "watch"
>;

export type FromNothing =
  | { kind: "not-owed" }
  | { kind: "passed-before" }
  | { kind: "interrupted" }
  | { kind: "passed"; rungs: Rung[] }
  | RedFromNothing;

export interface RedFromNothing {
  kind: "red";
  rungs: Rung[];
  failure: Failure;
  /** A second check from nothing passed. */
  isChance: boolean;
}

/** The check as the run's owner makes it. False if a repair was added, or it was interrupted. */
export async function passesFromNothing(
  parts: Parts & Pick<TipParts, "record">,
  commit: string,
): Promise<boolean> {
  const { record } = parts;
  const { row } = record;
  const tell = (line: string): void => record.notice("info", line);
  const result = await checkFromNothing(parts, record.look(), commit, tell);
  if (result.kind === "passed") record.log({ type: "run.passed-from-nothing", commit });
  if (result.kind !== "red") return result.kind !== "interrupted";

  const repair = addRepairFromNothing(record, result);
  if (!isSettled(repair)) return false;
  throw new RunStop({
    reason: "red-tip",
    message: explainFailure(
      `${row.branch} (${commit.slice(0, 7)}) is red when it is checked from nothing, and ${repair.id}, which was to mend that, is skipped.`,
      result.failure,
    ),
    cure: `Take the repair up again with \`pawl retry ${repair.id}\`, commit a fix on ${row.branch}, or pass --no-verify to go on without checks.`,
  });
}

/** It is not known how Pawl 0.1.0 checked a run, or how a task was checked that was only found on the branch. */
function mayHaveReused({ row: { snapshot }, tasks }: RunView): boolean {
  return (
    snapshot.context.reused !== false ||
    tasks.some(({ snapshot: { context } }) => context.commit !== null && context.attempt === 0)
  );
}

/** Climbs the whole ladder on the tip if that is owed. It stores nothing, and throws a `RunStop` if the machine is at fault. */
export async function checkFromNothing(
  parts: Parts,
  run: RunView,
  tip: string,
  tell: (line: string) => void,
): Promise<FromNothing> {
  const { settings, store, tools, watch } = parts;
  const { row, tasks } = run;
  if (!settings.verify || !mayHaveReused(run)) return { kind: "not-owed" };
  const { setup, keep } = await tools.workspace(tip);
  const isKnown = row.snapshot.context.reused === true;
  const isOwed = isKnown || setup.length + keep.length > 0;
  if (!isOwed || (await hasSameCode(parts, row.baseCommit, tip))) return { kind: "not-owed" };
  for (const commit of passedCommits(store, run))
    if (await hasSameCode(parts, commit, tip)) return { kind: "passed-before" };
  const rungs = await tools.finalLadder(tip, tasks);
  if (rungs.length === 0) return { kind: "not-owed" };

  tell(
    `Checking ${row.branch} (${tip.slice(0, 7)}) once from nothing, since earlier checks ${isKnown ? "reused" : "may have reused"} setup's outputs or caches.`,
  );
  const failure = await findFailure(parts, run, tip, rungs);
  // A rung that fails only now and then would look just like one that the reused outputs had hidden.
  const isChance = failure?.kind === "rung" && !(await findFailure(parts, run, tip, rungs));
  if (watch.signal.aborted) return { kind: "interrupted" };
  return failure ? { kind: "red", rungs, failure, isChance } : { kind: "passed", rungs };
}

/** Adds the task that is to mend a red result. One that is open, or was skipped for the same rung, is given instead. */
export function addRepairFromNothing(
  record: RunRecord,
  { failure, rungs, isChance }: RedFromNothing,
): Task {
  const earlier = findRepairFromNothing(record.tasks, failure);
  if (earlier) return earlier;
  const verify = rungs.filter(({ own }) => own).map(({ run }) => run);
  const spec = repairFromNothingSpec(record.look(), failure, { isChance, verify });
  record.write(() => {
    record.addTask(spec);
    record.notice(
      "warning",
      `From nothing, ${whatFailed(failure)} fails on the tip, so ${spec.id} is added to mend it.`,
    );
  });
  return record.task(spec.id) as Task;
}

/** Newest first. A repair that has landed passed this very check as a candidate, unless nothing was verified. */
export function passedCommits(store: Store, { row, tasks }: RunView): string[] {
  const repairs = repairsFromNothing(tasks).flatMap(({ snapshot: { context } }) =>
    context.checks.length > 0 ? (context.commit ?? []) : [],
  );
  const checked = listEvents(store, row.id, { type: "run.passed-from-nothing" }).flatMap((event) =>
    event.type === "run.passed-from-nothing" ? event.commit : [],
  );
  return [...repairs, ...checked].reverse();
}

export async function hasSameCode(
  { git, bookkeeping }: Pick<Parts, "git" | "bookkeeping">,
  commit: string,
  tip: string,
): Promise<boolean> {
  if (commit === tip) return true;
  if ((await resolveCommit(git, commit)) === null) return false;
  return (await changedFiles(git, commit, tip)).every((file) => bookkeeping.paths.includes(file));
}

/** The first failure that is the run's to mend. The answer means nothing once the watch is aborted. */
export async function findFailure(
  parts: Parts,
  { row, tasks }: RunView,
  tip: string,
  rungs: Rung[],
): Promise<Failure | null> {
  const { settings, ladder, watch } = parts;
  const baseline = settings.ratchet ? await storedBaseline(parts, row.id, tip) : null;
  const climbOn = (commit: string, everyRung: boolean): Promise<Climb> =>
    ladder.climb(commit, watch, { rungs, everyRung, baseline, fromNothing: true });
  // The user has chosen to live with a rung whose repair they skipped.
  const wanted = rungs.filter(({ name }) => !wasRepairSkipped(tasks, name));
  const mayBeRed = settings.ratchet || settings.allowRed || wanted.length < rungs.length;
  const climbed = await climbOn(tip, mayBeRed);
  if (climbed.kind === "interrupted") return null;

  if (climbed.kind === "red") {
    const { failure } = climbed;
    if (failure.kind !== "rung" || !failure.missing) return failure;
    // A task may have dropped a dependency whose program stayed behind. Then the base still has it.
    const onBase =
      failure.missing.kind === "browser" ? climbed : await climbOn(row.baseCommit, true);
    if (onBase.kind === "red" && onBase.failure.kind === "rung" && onBase.failure.missing)
      throw missingStop(failure);
    return failure;
  }

  const { results } = climbed;
  const reds = (baseline ? regressions(baseline, results) : results.reds).filter(({ command }) =>
    wanted.some((rung) => rung.run === command),
  );
  if (!(settings.allowRed || settings.ratchet) || reds.length === 0) return reds[0] ?? null;
  if (baseline) {
    const worse = reds.find(({ command }) => Object.hasOwn(baseline, command));
    if (worse) return worse;
    // The ladder has changed since the run last worked, so only the base can say what is new.
    const onBase = await climbOn(row.baseCommit, true);
    if (onBase.kind === "interrupted") return null;
    const changes = await fileChanges(parts.git, row.baseCommit, tip);
    const added = regressions(afterRenames(onBase.results.tally, changes), results);
    return added.find(({ command }) => hasRedRung(reds, command)) ?? null;
  }

  // What was red on the base is not the run's doing, unless a task has landed on its green.
  const undone = reds.find(({ command }) =>
    hasLandedWith(tasks, (check) => check.command === command && check.passed && !check.narrowed),
  );
  if (undone) return undone;
  const onBase = await climbOn(row.baseCommit, true);
  if (onBase.kind === "interrupted") return null;
  return reds.find(({ command }) => !hasRedRung(onBase.results.reds, command)) ?? null;
}
