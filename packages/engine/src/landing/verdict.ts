import { fileChanges, type Git } from "@pawl/git";
import { digest } from "@pawl/process";
import { kindOf } from "../kinds/kind-of.ts";
import type { ParentFacts } from "../kinds/kind.ts";
import { detectedSubjects } from "../ladder/canary-subjects.ts";
import { tryOnlySources } from "../ladder/experiments.ts";
import type { Climb, Ladder } from "../ladder/ladder.ts";
import { allowedInMerge } from "../ladder/ratchet-merge.ts";
import { regressions } from "../ladder/ratchet.ts";
import type { Tools } from "../ladder/tools.ts";
import type { Experiments } from "../machines/experiments.ts";
import { hasRedRung, type Failure, type RungFailure } from "../machines/failure.ts";
import { missingStop, type RunStop } from "../machines/stop.ts";
import type { Candidate, TaskEvent } from "../machines/task-events.ts";
import { taskState } from "../machines/task-machine.ts";
import { hasLandedNarrowed, type Task } from "../machines/task.ts";
import type { Watch } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import { isCustomRung } from "../ports/verifier.ts";
import { namesOf, type Bookkeeping } from "../sources/bookkeeping.ts";
import type { RunRecord } from "../store/record.ts";
import type { RungResults, Tally } from "../store/stored.ts";
import { wasSkipped } from "../tip/repair.ts";
import { allowedInRevert } from "../tip/revert.ts";
import type { Tip } from "../tip/tip.ts";
import { allGates } from "./gates.ts";
import type { Stacked } from "./train.ts";
import { fewerTests, losesTests, weigh } from "./weigh.ts";

export interface VerdictParts {
  git: Git;
  record: RunRecord;
  settings: Pick<RunSettings, "ratchet" | "metric" | "judge" | "ladder" | "allowRed">;
  bookkeeping: Bookkeeping;
  tip: Tip;
  tools: Tools;
  ladder: Ladder;
  watchFor: (taskId: string | null) => Watch;
}

/** What a task is to be told, and why the run cannot go on after that. */
export interface Verdict {
  event: TaskEvent;
  stop?: RunStop;
}

const mostDoubts = 100;

/** Gathers the facts about the front candidate and its parent, and has the gates judge them. */
export async function judgeCandidate(parts: VerdictParts, front: Stacked): Promise<Verdict> {
  const { record, settings, tip, bookkeeping } = parts;
  const { task, candidate } = front;
  const { attempt, checks, red, hearing } = task.snapshot.context;
  const [parent] = candidate.parents;
  const results = settings.ratchet && !red ? resultsOf(record, front) : null;
  const metric = kindOf(task.spec).measured && !red ? settings.metric : null;
  const canary = red ? null : await tip.canary();
  const uncovered = canary ? await uncoveredBy(parts, candidate) : [];
  const tests = tip.facts?.tests ?? {};
  const experiments = await experimentsOn(parts, front, tests, results?.tally ?? {});
  const doubts = weigh({ ...front, checks, experiments }, tests).filter(({ isOpen }) => isOpen);
  const about = digest(doubts.map(({ message }) => message.replace(/: \d+, not \d+\.$/, "")));
  const heard = hearing?.about === about ? hearing.ruling : undefined;
  const isOpen = settings.judge && !front.work.by && doubts.length > 0 && heard === undefined;
  const verdict = allGates(
    {
      ...front,
      checks,
      results,
      uncovered,
      experiments,
      // The judge is only paid for if its yes would land the change.
      ruling: isOpen ? { isApproved: true, reason: "" } : (heard ?? null),
      alwaysNarrowed: red ? [] : await alwaysNarrowed(parts, front),
    },
    {
      tests,
      allowed: results ? await allowedFor(parts, front, results) : {},
      metric: metric && { ...metric, best: await tip.metricToBeat(parent) },
      tasks: record.tasks,
      bookkeeping: namesOf(bookkeeping),
      canary,
    },
  );
  if (Array.isArray(verdict) && isOpen) {
    const asked = doubts
      .slice(0, mostDoubts)
      .map(({ message, files, failure }) => ({ message, files, failure }));
    return { event: { type: "candidate.doubted", attempt, about, doubts: asked } };
  }
  if (Array.isArray(verdict)) {
    const { skipped } = candidate;
    return { event: { type: "candidate.passed", attempt, checks, flags: verdict, skipped } };
  }
  return verdict.kind === "rung" ? blame(parts, task, verdict, parent) : failed(task, verdict);
}

/** The agent says that the goal is met, which counts only if the whole ladder passes afresh. */
export async function judgeGoalMet(
  { tools, ladder, watchFor }: VerdictParts,
  task: Task,
  tip: string,
): Promise<Verdict | null> {
  const options = { parent: tip, rungs: await tools.ladder([tip]) };
  const climbed = await ladder.climbFor(task, tip, watchFor(task.id), options);
  if (climbed.kind === "interrupted") return null;
  return climbed.kind === "green"
    ? { event: { type: "task.skipped", by: "goal-met" } }
    : failed(task, climbed.failure, climbed.checks);
}

/** Only now is it known how many tests the parent has, and so whether a loss needs an explanation. */
async function experimentsOn(
  parts: VerdictParts,
  { task, candidate }: Stacked,
  onParent: ParentFacts["tests"],
  tolerated: Tally,
): Promise<Experiments> {
  const { checks, red, experiments = {} } = task.snapshot.context;
  const isExplained = candidate.findings?.some((one) => losesTests(one) || one.rung);
  if (red || isExplained || fewerTests({ candidate, checks }, onParent) === null)
    return experiments;
  const specimen = { task, candidate, checks, tolerated };
  const oldChecks = await tryOnlySources(parts, specimen, parts.watchFor(task.id));
  return { ...experiments, oldChecks };
}

function resultsOf(record: RunRecord, { task, candidate }: Stacked): RungResults {
  const results = record.findResults(candidate.commit);
  if (results === undefined) throw new Error(`${task.id} has no results for its candidate`);
  return results;
}

/** Without any toolchain, a task's own check is all that the user has asked for. A merge's files are the base's. */
async function uncoveredBy(
  { git, tools }: VerdictParts,
  { commit, parents, rungs }: Candidate,
): Promise<string[]> {
  const subjects = await detectedSubjects(tools, commit);
  if (parents.length > 1 || (subjects.length === 0 && rungs.length > 0)) return [];
  return (await fileChanges(git, parents[0], commit))
    .flatMap(({ to }) => to ?? [])
    .filter((path) => tools.code.isSource(path) && !subjects.some(({ owns }) => owns(path)));
}

/** A merge may also have the failures that its base has gained, and a revert those that it brings back. */
async function allowedFor(
  parts: VerdictParts,
  {
    task,
    candidate: {
      commit,
      parents: [parent, base],
    },
  }: Stacked,
  results: RungResults,
): Promise<Tally> {
  const { git, tip, ladder, watchFor } = parts;
  const { undoes } = kindOf(task.spec);
  const ours = await tip.baseline.allowedOn(parent, commit);
  if (regressions(ours, results).length === 0) return ours;
  const climbOn = (other: string): Promise<Climb> => ladder.climb(other, watchFor(null));
  if (undoes) return (await allowedInRevert(parts, climbOn, commit, undoes.commits, ours)) ?? {};
  return base ? ((await allowedInMerge(git, climbOn, commit, [base, parent], ours)) ?? {}) : ours;
}

/**
 * An empty `PAWL_CHANGED` is the only way to ask a rung for everything, and a rung that narrows itself
 * by other means ignores it. That holds for the whole run, so only its first landing says so.
 */
async function alwaysNarrowed(
  { record, tools }: VerdictParts,
  { task, candidate }: Stacked,
): Promise<string[]> {
  const commands: string[] = [];
  for (const { command, narrowed } of task.snapshot.context.checks) {
    // A custom rung is narrowed only by asking for the list.
    if (!narrowed || hasLandedNarrowed(record.tasks, command) || isCustomRung(command)) continue;
    if (!(await tools.readsChanged(command, candidate.commit))) commands.push(command);
  }
  return commands;
}

/** A red rung is the change's fault, unless it is the machine's or an earlier task's. */
async function blame(
  parts: VerdictParts,
  task: Task,
  failure: RungFailure,
  parent: string,
): Promise<Verdict> {
  const { record, tip } = parts;
  const event = { type: "change.withdrawn" } as const;
  if (await isMachinesFault(parts, task, failure, parent))
    return { event, stop: missingStop(failure) };
  // An earlier task may have broken a rung that it skipped.
  if (!tip.facts?.allRungsRan && wasSkipped(record.tasks, failure)) await tip.adopt(parent);
  const alreadyRed = hasRedRung(tip.failures, failure.command);
  const repairWaits = record.tasks.some(
    ({ spec, snapshot }) => kindOf(spec).mendsTip && taskState(snapshot) === "pending",
  );
  return alreadyRed && repairWaits ? { event } : failed(task, { ...failure, alreadyRed });
}

function failed({ snapshot }: Task, failure: Failure, checks = snapshot.context.checks): Verdict {
  const { attempt } = snapshot.context;
  return { event: { type: "candidate.failed", attempt, checks, failure } };
}

/** A change can lose a program too, by dropping a dependency or by calling one that is not there. */
async function isMachinesFault(
  { tools, ladder, watchFor }: VerdictParts,
  task: Task,
  { missing, command }: RungFailure,
  parent: string,
): Promise<boolean> {
  if (!missing) return false;
  if (missing.kind === "browser" || command.split(/[\s;&|()]+/).includes(missing.name)) return true;
  const rungs = (await tools.ladder([parent], task.spec)).filter((rung) => rung.run === command);
  const climbed = await ladder.climbFor(task, parent, watchFor(task.id), { parent, rungs });
  return climbed.kind === "red" && climbed.failure.kind === "rung" && !!climbed.failure.missing;
}
