import { changedFiles, resolveCommit } from "@pawl/git";
import { branchTip } from "./find-tip.ts";
import { climb, type Verdict } from "../ladder/climb.ts";
import type { Runner, Watch, WorkRequest } from "../ports/runner.ts";
import type { Rung } from "../ports/verifier.ts";
import { baselineAt } from "./baseline.ts";
import { regressions } from "../ladder/ratchet.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { addOwnTask } from "../kinds/own-task.ts";
import { baseRequestId, variablesOf } from "../ports/request-ids.ts";
import { missingStop, RunStop } from "../machines/stop.ts";
import { listEvents } from "../store/events.ts";
import { findInputs, type RunRow } from "../store/runs.ts";
import { explainFailure, type Failure } from "../machines/failure.ts";
import { landedSpecs } from "../sources/same-plan.ts";
import { isSettled, openRepairFromNothing, type Task } from "../machines/task.ts";
import { byChance, wasRepairSkipped } from "./repair.ts";

// Outputs of setup and caches are reused from task to task, and a stale one can pass a broken
// commit. So the tip is checked once in an empty folder before the run's work leaves the run.

/** A run as far as this check needs it. `pawl merge` and `pawl pr` check one that they do not own. */
export interface CheckedRun extends Pick<
  ActiveRun,
  "git" | "store" | "settings" | "tools" | "bookkeeping"
> {
  runner: Runner;
  row: RunRow;
  tasks: readonly Task[];
}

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
export async function holdsFromNothing(run: ActiveRun): Promise<boolean> {
  const { record } = run;
  const { row, tasks } = record;
  if (!run.settings.verify || !mayHaveReused(row, tasks)) return true;
  const commit = await branchTip(run);
  const result = await checkFromNothing({ ...run, row, tasks }, commit, run.watch(null), (line) =>
    record.notice("info", line),
  );
  if (result.kind === "passed") record.log({ type: "run.passed-from-nothing", commit });
  if (result.kind !== "red") return result.kind !== "interrupted";

  const repair = repairFromNothing(run, result);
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

/** How a run of Pawl 0.1.0 was checked is not known, nor how a task was that is only found on the branch. */
export function mayHaveReused({ snapshot }: RunRow, tasks: readonly Task[]): boolean {
  return (
    snapshot.context.reused !== false ||
    tasks.some(({ snapshot: { context } }) => context.commit !== null && context.attempt === 0)
  );
}

/** Climbs the whole ladder on the tip if that is owed. It stores nothing, and throws a `RunStop` if the machine is at fault. */
export async function checkFromNothing(
  run: CheckedRun,
  tip: string,
  watch: Watch,
  tell: (line: string) => void,
): Promise<FromNothing> {
  const { row, tasks, tools } = run;
  const { setup, keep } = await tools.workspace(tip);
  const isKnown = row.snapshot.context.reused === true;
  const isOwed = isKnown || (mayHaveReused(row, tasks) && setup.length + keep.length > 0);
  if (!isOwed || (await hasSameCode(run, row.baseCommit, tip))) return { kind: "not-owed" };
  for (const commit of passedCommits(run))
    if (await hasSameCode(run, commit, tip)) return { kind: "passed-before" };
  const rungs = await finalLadder(run, tip);
  if (rungs.length === 0) return { kind: "not-owed" };

  tell(
    `Checking ${row.branch} (${tip.slice(0, 7)}) once from nothing, since earlier checks ${isKnown ? "reused" : "may have reused"} setup's outputs or caches.`,
  );
  const failure = await findFailure(run, tip, rungs, watch);
  // Only a second look shows that the earlier tasks' checks hid it.
  const isChance = failure?.kind === "rung" && !(await findFailure(run, tip, rungs, watch));
  if (watch.signal.aborted) return { kind: "interrupted" };
  return failure ? { kind: "red", rungs, failure, isChance } : { kind: "passed", rungs };
}

/** The project's ladder or, where it has none, the checks of the tasks that have landed. */
export async function finalLadder(
  { tools, tasks }: Pick<CheckedRun, "tools" | "tasks">,
  commit: string,
): Promise<Rung[]> {
  const project = await tools.ladder([commit]);
  const verify = [...new Set(landedSpecs(tasks).flatMap((spec) => spec.verify))];
  return project.length > 0 ? project : tools.ladder([commit], { verify });
}

/** Adds the task that is to mend a red result. One that is open, or was skipped for the same rung, is given instead. */
export function repairFromNothing(
  run: Pick<ActiveRun, "record" | "clock">,
  { failure, rungs, isChance }: RedFromNothing,
): Task {
  const { record } = run;
  const rung = "rung" in failure ? failure.rung : null;
  const earlier =
    openRepairFromNothing(record.tasks) ??
    record.tasks.find(
      ({ spec, snapshot }) => spec.fromNothing?.rung === rung && snapshot.value === "skipped",
    );
  if (earlier) return earlier;

  const what = rung === null ? "setup" : `the ${rung} rung`;
  const headline = [
    isChance
      ? byChance
      : "This failure shows only from nothing, as in a fresh clone. The earlier tasks were checked with outputs of setup or caches that were left from before, and those hid it.",
    "This folder was made from nothing, and your change will be checked from nothing too, so mend tracked files and not ignored ones.",
    ...(rung === null ? ["Setup has not been run here, since it fails."] : []),
  ].join(" ");
  let id = "";
  record.write(() => {
    id = addOwnTask(run, "repair", {
      title: `Make ${what} pass from nothing`,
      description: explainFailure(headline, failure),
      acceptanceCriteria: [
        "The failure is gone in a fresh clone",
        "What the earlier tasks did still stands",
      ],
      verify: rungs.filter(({ own }) => own).map((own) => own.run),
      fromNothing: { rung },
    });
    record.notice(
      "warning",
      `From nothing, ${what} fails on the tip, so ${id} is added to mend it.`,
    );
  });
  return record.task(id) as Task;
}

/** Where a task's agent works. That of such a repair has to see the failure, and to start even if setup fails. */
export async function workplaceOf(
  { tools }: ActiveRun,
  { spec: { fromNothing } }: Task,
  start: string,
): Promise<Pick<WorkRequest, "workspace" | "fromNothing">> {
  const workspace = await tools.workspace(start);
  if (!fromNothing) return { workspace };
  const setup = fromNothing.rung === null ? [] : workspace.setup;
  return { workspace: { ...workspace, setup }, fromNothing: true };
}

/** Newest first. A repair that has landed passed this very check as a candidate, unless nothing was verified. */
function passedCommits({ store, row, tasks }: CheckedRun): string[] {
  const repairs = tasks.flatMap(({ spec, snapshot: { context } }) =>
    spec.fromNothing && context.checks.length > 0 ? (context.commit ?? []) : [],
  );
  const checked = listEvents(store, row.id, { type: "run.passed-from-nothing" }).flatMap((event) =>
    event.type === "run.passed-from-nothing" ? event.commit : [],
  );
  return [...repairs, ...checked].reverse();
}

async function hasSameCode(
  { git, bookkeeping }: CheckedRun,
  commit: string,
  tip: string,
): Promise<boolean> {
  if (commit === tip) return true;
  if ((await resolveCommit(git, commit)) === null) return false;
  return (await changedFiles(git, commit, tip)).every((file) => bookkeeping.paths.includes(file));
}

/** The first failure that is the run's to mend. The answer means nothing once the watch is aborted. */
async function findFailure(
  run: CheckedRun,
  tip: string,
  rungs: Rung[],
  watch: Watch,
): Promise<Failure | null> {
  const { git, runner, bookkeeping, row, tasks, settings, tools } = run;
  const baseline = settings.ratchet ? await baselineAt(run, row.id, tip) : null;
  const inputs = findInputs(run.store, row.id);
  const climbOn = async (commit: string, everyRung: boolean): Promise<Verdict> => {
    const request = {
      id: baseRequestId(row.id),
      commit,
      parent: commit,
      rungs,
      everyRung,
      fromNothing: true,
      workspace: await tools.workspace(commit),
      variables: variablesOf(row.id, null),
    };
    return climb({ git, runner, bookkeeping, row, baseline, inputs }, request, watch);
  };
  // The user has chosen to live with a rung whose repair they skipped.
  const wanted = rungs.filter(({ name }) => !wasRepairSkipped(tasks, { rung: name }));
  const mayBeRed = settings.ratchet || settings.allowRed || wanted.length < rungs.length;
  const verdict = await climbOn(tip, mayBeRed);
  if (verdict.kind === "interrupted") return null;

  if (verdict.kind === "red") {
    const { failure } = verdict;
    if (failure.kind !== "rung" || !failure.missing) return failure;
    // A task may have dropped a dependency whose program stayed behind. Then the base still has it.
    const onBase =
      failure.missing.kind === "browser" ? verdict : await climbOn(row.baseCommit, true);
    if (onBase.kind === "red" && onBase.failure.kind === "rung" && onBase.failure.missing)
      throw missingStop(failure);
    return failure;
  }

  const { findings } = verdict;
  const reds = (baseline ? regressions(baseline, findings) : findings.reds).filter(({ command }) =>
    wanted.some((rung) => rung.run === command),
  );
  if (baseline || !(settings.allowRed || settings.ratchet) || reds.length === 0)
    return reds[0] ?? null;

  // What was red on the base is not the run's doing, unless a task has landed on its green.
  const undone = reds.find(({ command }) => hasLandedOn(tasks, command));
  if (undone) return undone;
  const onBase = await climbOn(row.baseCommit, true);
  if (onBase.kind === "interrupted") return null;
  return (
    reds.find((red) => !onBase.findings.reds.some((old) => old.command === red.command)) ?? null
  );
}

function hasLandedOn(tasks: readonly Task[], command: string): boolean {
  return tasks.some(
    ({ snapshot: { context } }) =>
      context.commit !== null &&
      context.checks.some((check) => check.command === command && check.passed && !check.narrowed),
  );
}
