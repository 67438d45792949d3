import { pawlAuthor, writeCommit } from "@pawl/git";
import { findRepairFromNothing, wasRepairSkipped } from "../kinds/repair.ts";
import { regressions, testsLostByRedRung } from "../ladder/ratchet.ts";
import { explainFailure, hasRedRung, type Failure } from "../machines/failure.ts";
import { missingStop, RunStop, setupStop } from "../machines/stop.ts";
import type { Check } from "../machines/task-events.ts";
import { landedWithout } from "../machines/task.ts";
import type { Rung } from "../ports/verifier.ts";
import { findBaseline } from "../store/facts.ts";
import type { RunRecord } from "../store/record.ts";
import type { RungResults, Tally } from "../store/stored.ts";
import { storedBaseline } from "./baseline.ts";
import { afterCheckpoint, climbedTip, isDue, type TipFacts } from "./facts.ts";
import { passesFromNothing } from "./from-nothing.ts";
import { markClimbed } from "./owed-climb.ts";
import type { TipParts } from "./parts.ts";
import { addRepair, wasNarrowed, wasSkipped } from "./repair.ts";

/**
 * Climbs the project's ladder on a commit of the branch, and adds a repair for what the run has broken.
 * Given what was known `before`, as at a checkpoint, it leaves out the slow rungs whose turn has not
 * come. Null if it was interrupted, or found the tip red from nothing.
 */
export async function climbTip(
  parts: TipParts,
  commit: string,
  before: TipFacts | null,
  { atEnd = false } = {},
): Promise<TipFacts | null> {
  const { record, settings, tools, watch } = parts;
  if (findRepairFromNothing(record.tasks)) return factsWithoutClimb(parts, commit);
  const ladder = await (atEnd ? tools.finalLadder(commit, record.tasks) : tools.ladder([commit]));
  const waiting = ladder.filter(
    (rung) => before && (rung.every ?? 1) !== 1 && !isDue(rung, before),
  );
  const due = ladder.filter((rung) => !waiting.includes(rung));
  const climbed = await climbPastReds(parts, await withPlanIfBase(parts, commit), due);
  if (climbed === null) return null;

  const isOurs = (failure: Failure): boolean =>
    commit === record.tip &&
    (wasSkipped(record.tasks, failure) || wasNarrowed(record.tasks, failure));
  const theirs = climbed.failures.find((failure) => !isOurs(failure));
  if (theirs && !settings.allowRed) throw redStop(record, commit, theirs);
  const owed = settings.ratchet
    ? await resetRatchet(parts, commit, climbed.results, waiting, isOurs)
    : [];
  if (owed === null) return null;
  const failures = [...climbed.failures, ...owed];
  for (const failure of failures.filter(isOurs)) await addRepair(parts, failure);
  if (watch.signal.aborted) return null;

  if (failures.length === 0 && waiting.length === 0) markVerified(record, commit);
  if (due.length > 0 && waiting.length === 0 && !failures.some(isOurs)) markClimbed(record, commit);
  const facts = climbedTip(commit, climbed.checks, failures);
  return before && waiting.length > 0 ? afterCheckpoint(before, facts, waiting) : facts;
}

/** Records that a commit has passed every rung, so that a later bisection need not look behind it. */
export function markVerified(record: RunRecord, commit: string): void {
  if (commit !== record.row.snapshot.context.vouched && landedWithout(record.tasks).length > 0)
    record.sendToRun({ type: "run.vouched", commit });
}

/** The base may lack the plan. A rung that objects to it is then found before any agent meets it. */
async function withPlanIfBase(
  { git, record, inputs }: Pick<TipParts, "git" | "record" | "inputs">,
  commit: string,
): Promise<string> {
  const tree = commit === record.row.baseCommit ? await inputs.treeWithPlan(commit) : null;
  if (tree === null) return commit;
  return writeCommit(git, pawlAuthor, { tree, parents: [commit], message: "chore: add the plan" });
}

/**
 * The tip is known to be red from nothing, and its repair will face the whole ladder. A climb would
 * stop the run before that repair, or have the ratchet adopt the very failures that it is to mend.
 */
async function factsWithoutClimb(
  { record, settings, baseline }: Pick<TipParts, "record" | "settings" | "baseline">,
  commit: string,
): Promise<TipFacts> {
  // The guard holds the repair to these counts of tests, unless a person's commit has changed them.
  const checks = record.tasks
    .filter(({ snapshot }) => commit === record.tip && snapshot.context.commit !== null)
    .sort((a, b) => a.updatedAt - b.updatedAt)
    .flatMap(({ snapshot }) => snapshot.context.checks);
  if (settings.ratchet) await baseline.restore(commit);
  return climbedTip(commit, checks);
}

/**
 * Holds later commits to what a climb has found, and gives the new failures that the run's own tasks
 * have made. Those are repaired and not adopted. Null if the tip is red from nothing.
 */
async function resetRatchet(
  parts: TipParts,
  commit: string,
  results: RungResults,
  waiting: readonly Rung[],
  isOurs: (failure: Failure) => boolean,
): Promise<Failure[] | null> {
  const { record, settings, store, baseline } = parts;
  const isSameCommit = findBaseline(store, record.id)?.commit === commit;
  const known = await baselineWithNewRungs(parts, commit, results, isOurs);
  const worse = known ? regressions(known, results) : [];
  // A new failure on the run's own tip may be a task's after all, which a stale output had hidden.
  const isSuspect = commit === record.tip && worse.some((red) => red.added && !isOurs(red));
  if (isSuspect && !(await passesFromNothing(parts, commit))) return null;

  const owed = worse.filter((red) => isOurs(red) && !wasRepairSkipped(record.tasks, red.rung));
  // A rung that crashes on the very commit where it could be read must not be let off from then on.
  const crashed = worse.find((red) => isSameCommit && !red.added && !isOurs(red));
  if (crashed && !settings.allowRed) throw redStop(record, commit, crashed);

  const lost = known && commit === record.tip && testsLostByRedRung(known, results.tally);
  if (lost && owed.length === 0)
    record.notice("warning", `${lost} Its failures may have gone that way.`);

  const held = Object.entries(known ?? {}).filter(
    ([command]) => hasRedRung(owed, command) || waiting.some((rung) => rung.run === command),
  );
  baseline.keep(commit, { ...results.tally, ...Object.fromEntries(held) }, known);
  return owed;
}

/**
 * The stored baseline, which first adopts the red rungs that the user has added or reworded since.
 * No task has faced them, so their failures are nobody's doing.
 */
async function baselineWithNewRungs(
  parts: TipParts,
  commit: string,
  { tally, reds }: RungResults,
  isOurs: (failure: Failure) => boolean,
): Promise<Tally | null> {
  const { record, baseline } = parts;
  const known = await storedBaseline(parts, record.id, commit);
  if (known === null || commit !== record.tip) return known;
  const added = reds.filter((red) => !Object.hasOwn(known, red.command) && !isOurs(red));
  if (added.length === 0) return known;
  const adopted = Object.entries(tally).filter(([command]) => hasRedRung(added, command));
  const widened = { ...known, ...Object.fromEntries(adopted) };
  baseline.keep(commit, widened, known);
  return widened;
}

/** Null if it was interrupted. Under `--allow-red` it goes on past a red rung, to know them all. */
async function climbPastReds(
  { ladder, settings, watch }: Pick<TipParts, "ladder" | "settings" | "watch">,
  commit: string,
  rungs: Rung[],
): Promise<{ checks: Check[]; failures: Failure[]; results: RungResults } | null> {
  const checks: Check[] = [];
  const failures: Failure[] = [];
  const results: RungResults = { tally: {}, reds: [] };
  while (checks.length < rungs.length && (failures.length === 0 || settings.allowRed)) {
    const climbed = await ladder.climb(commit, watch, { rungs: rungs.slice(checks.length) });
    if (climbed.kind === "interrupted") return null;
    checks.push(...climbed.checks);
    Object.assign(results.tally, climbed.results.tally);
    results.reds.push(...climbed.results.reds);
    if (climbed.kind === "green") continue;
    const { failure } = climbed;
    if (failure.kind === "setup") throw setupStop(failure);
    if (failure.kind === "rung" && failure.missing) throw missingStop(failure);
    failures.push(failure);
  }
  return { checks, failures, results };
}

function redStop(record: RunRecord, commit: string, failure: Failure): RunStop {
  const { base, baseCommit, branch } = record.row;
  const where = commit === baseCommit ? base : branch;
  return new RunStop({
    reason: "red-base",
    message: explainFailure(
      `The ladder is red on ${where} (${commit.slice(0, 7)}) before any agent has touched it.`,
      failure,
    ),
    cure: `Commit a fix on ${where}, pass --allow-red if the next task is meant to fix it, or pass --ratchet to let tasks land that add no failure. If it passes in your checkout, a clean worktree lacks something: see \`setup\` and \`copy\`.`,
  });
}
