import { pawlAuthor, writeCommit } from "@pawl/git";
import { branchTip } from "./find-tip.ts";
import { withCurrentPlan } from "../sources/marked-plan.ts";
import { matchLanded, readLanded } from "./trailers.ts";
import { climbCommit } from "../ladder/climb-commit.ts";
import type { Rung } from "../ports/verifier.ts";
import { baselineAt, keepBaseline } from "./baseline.ts";
import { regressions, testsLostByRedRung, type Findings } from "../ladder/ratchet.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { missingStop, RunStop, setupStop } from "../machines/stop.ts";
import { findBaseline } from "../store/baselines.ts";
import type { Check } from "../machines/task-events.ts";
import { explainFailure, type Failure } from "../machines/failure.ts";
import { landedWithout, openRepairFromNothing } from "../machines/task.ts";
import { afterCheckpoint, isDue, needsWholeRun, wholeTip } from "./climbed.ts";
import { holdsFromNothing } from "./from-nothing.ts";
import { isOwnDoing, queueRepair, wasNarrowed, wasRepairSkipped } from "./repair.ts";

/**
 * Climbs the whole of the project's ladder on the branch's tip, and then builds on that commit. At
 * a checkpoint, the slow rungs whose turn has not come are left out.
 */
export async function adoptTip(
  run: ActiveRun,
  commit: string,
  { atCheckpoint = false } = {},
): Promise<void> {
  const { record, settings } = run;
  if (openRepairFromNothing(record.tasks)) return adoptUnclimbed(run, commit);
  const before = atCheckpoint && run.climbed?.commit === commit ? run.climbed : null;
  const ladder = await run.tools.ladder([commit]);
  const waiting = ladder.filter(({ every = 1 }) => before && every !== 1 && !isDue(every, before));
  const whole = await climbWhole(
    run,
    await withPlanIfBase(run, commit),
    ladder.filter((rung) => !waiting.includes(rung)),
  );
  if (whole === null) return;
  const isOurs = (failure: Failure): boolean =>
    commit === record.tip &&
    (isOwnDoing(record.tasks, failure) || wasNarrowed(record.tasks, failure));
  const theirs = whole.failures.find((failure) => !isOurs(failure));
  if (theirs && !settings.allowRed) throw redStop(run, commit, theirs);
  const isSuspect = await mayHaveBeenHidden(run, commit, whole.findings, isOurs);
  if (isSuspect && !(await holdsFromNothing(run))) return;
  const owed = settings.ratchet
    ? await resetRatchet(run, commit, whole.findings, waiting, isOurs)
    : [];
  const failures = [...whole.failures, ...owed];
  for (const failure of failures.filter(isOurs)) await queueRepair(run, failure);
  if (run.signal.aborted) return;
  const climbed = wholeTip(commit, whole.checks, failures);
  run.climbed = before && waiting.length > 0 ? afterCheckpoint(before, climbed, waiting) : climbed;
  if (failures.length === 0 && waiting.length === 0) vouchFor(run, commit);
  await moveOnTo(run, commit);
}

/** A rung that objects to a plan which the base lacks is then found before any agent meets it. */
async function withPlanIfBase(run: ActiveRun, commit: string): Promise<string> {
  const tree = commit === run.record.row.baseCommit ? await withCurrentPlan(run, commit) : null;
  if (tree === null) return commit;
  const message = "chore: add the plan";
  return writeCommit(run.git, pawlAuthor, { tree, parents: [commit], message });
}

/** The ratchet adopts failures that no task has made. On the run's own tip, a stale output may have hidden that one did. */
async function mayHaveBeenHidden(
  run: ActiveRun,
  commit: string,
  findings: Findings,
  isOurs: (failure: Failure) => boolean,
): Promise<boolean> {
  if (!run.settings.ratchet || commit !== run.record.tip) return false;
  const known = await baselineAt(run, run.record.id, commit);
  return known !== null && regressions(known, findings).some((red) => red.added && !isOurs(red));
}

/**
 * The tip is known to be red from nothing, and its repair will face the whole ladder. A climb would
 * stop the run before that repair, or have the ratchet adopt the very failures that it is to mend.
 */
async function adoptUnclimbed(run: ActiveRun, commit: string): Promise<void> {
  const { record, settings } = run;
  // The counts of tests that the guard holds the repair to. A person's commit may have changed them.
  const checks = record.tasks
    .filter(({ snapshot }) => commit === record.tip && snapshot.context.commit !== null)
    .sort((a, b) => a.updatedAt - b.updatedAt)
    .flatMap(({ snapshot }) => snapshot.context.checks);
  if (settings.ratchet) run.baseline = await baselineAt(run, record.id, commit);
  run.climbed = wholeTip(commit, checks);
  await moveOnTo(run, commit);
}

async function moveOnTo({ git, record }: ActiveRun, commit: string): Promise<void> {
  if (commit === record.tip) return;
  const landed = await readLanded(git, `${record.tip}..${commit}`);
  const commits = matchLanded(
    record.tasks.map(({ spec }) => spec),
    landed,
  );
  record.write(() => {
    record.update({ tip: commit });
    record.notice(
      "info",
      `${record.row.branch} has moved on to ${commit.slice(0, 7)}; building on that.`,
    );
    for (const [id, found] of commits) record.send(id, { type: "task.found-done", commit: found });
  });
}

/** If a rung was skipped or narrowed on the way, the whole ladder runs on the tip, and may add a repair task. */
export async function isTipVouchedFor(run: ActiveRun): Promise<boolean> {
  const tip = await branchTip(run);
  const climbed = run.climbed?.commit === tip && run.climbed.whole;
  if ((climbed || landedWithout(run.record.tasks).length === 0) && !needsWholeRun(run)) return true;
  await adoptTip(run, tip);
  return false;
}

/** Marks a commit that passed every rung, so that a later bisection need not look behind it. */
export function vouchFor({ record }: ActiveRun, commit: string): void {
  if (commit !== record.row.snapshot.context.vouched && landedWithout(record.tasks).length > 0)
    record.sendToRun({ type: "run.vouched", commit });
}

/**
 * Holds later commits to what a climb has found. New failures of a rung that the run's own tasks
 * were spared are not adopted, but given back to be repaired.
 */
async function resetRatchet(
  run: ActiveRun,
  commit: string,
  findings: Findings,
  waiting: readonly Rung[],
  isOurs: (failure: Failure) => boolean,
): Promise<Failure[]> {
  const from = findBaseline(run.store, run.record.id)?.commit;
  const known = await baselineAt(run, run.record.id, commit);
  const worse = known ? regressions(known, findings) : [];
  const owed = worse.filter(
    (failure) => isOurs(failure) && !wasRepairSkipped(run.record.tasks, failure),
  );
  // A rung that crashes on the very commit where it could be read must not be let off from then on.
  const crashed = worse.find((failure) => from === commit && !failure.added && !isOurs(failure));
  if (crashed && !run.settings.allowRed) throw redStop(run, commit, crashed);

  const lost = known && commit === run.record.tip && testsLostByRedRung(known, findings.tally);
  if (lost && owed.length === 0)
    run.record.notice("warning", `${lost} Its failures may have gone that way.`);

  const held = Object.entries(known ?? {}).filter(
    ([command]) =>
      owed.some((failure) => failure.command === command) ||
      waiting.some((rung) => rung.run === command),
  );
  keepBaseline(run, commit, { ...findings.tally, ...Object.fromEntries(held) }, known);
  return owed;
}

/** Null if it was interrupted. Under `--allow-red` it goes on past a red rung, to know them all. */
async function climbWhole(
  run: ActiveRun,
  commit: string,
  ladder: Rung[],
): Promise<{ checks: Check[]; failures: Failure[]; findings: Findings } | null> {
  const checks: Check[] = [];
  const failures: Failure[] = [];
  const findings: Findings = { tally: {}, reds: [] };
  while (checks.length < ladder.length && (failures.length === 0 || run.settings.allowRed)) {
    const verdict = await climbCommit(run, commit, ladder.slice(checks.length));
    if (verdict.kind === "interrupted") return null;
    checks.push(...verdict.checks);
    Object.assign(findings.tally, verdict.findings.tally);
    findings.reds.push(...verdict.findings.reds);
    if (verdict.kind === "green") continue;
    const { failure } = verdict;
    if (failure.kind === "setup") throw setupStop(failure);
    if (failure.kind === "rung" && failure.missing) throw missingStop(failure);
    failures.push(failure);
  }
  return { checks, failures, findings };
}

function redStop({ record }: ActiveRun, commit: string, failure: Failure): RunStop {
  const { base, baseCommit, branch } = record.row;
  const place = commit === baseCommit ? base : branch;
  return new RunStop({
    reason: "red-base",
    message: explainFailure(
      `The ladder is red on ${place} (${commit.slice(0, 7)}) before any agent has touched it.`,
      failure,
    ),
    cure: `Commit a fix on ${place}, pass --allow-red if the next task is meant to fix it, or pass --ratchet to let tasks land that add no failure. If it passes in your checkout, a clean worktree lacks something: see \`setup\` and \`copy\`.`,
  });
}
