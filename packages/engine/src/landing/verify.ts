import type { Rung } from "../ports/verifier.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { attemptRequestId, variablesOf } from "../run/request.ts";
import { missingStop } from "../run/stop.ts";
import type { Candidate, Check, Flag, Work } from "../task/events.ts";
import type { Failure, RungFailure } from "../task/failure.ts";
import type { Task } from "../task/task.ts";
import { climb, type Verdict } from "./climb.ts";
import { lostTests } from "./guard.ts";
import { isOwnDoing } from "./repair.ts";
import { adoptTip } from "./tip.ts";

/** Climbs the ladder on a candidate, and tells its task the verdict. */
export async function verifyCandidate(
  run: ActiveRun,
  task: Task,
  work: Work,
  candidate: Candidate,
): Promise<void> {
  const { record } = run;
  const { attempt } = task.snapshot.context;
  const [parent] = candidate.parents;
  const verdict = await climbFor(run, task, {
    commit: candidate.commit,
    parent,
    rungs: candidate.rungs,
  });
  if (verdict.kind === "interrupted") return;
  const { checks } = verdict;
  const fail = (failure: Failure): void =>
    void record.send(task.id, { type: "candidate.failed", attempt, checks, failure });

  if (verdict.kind === "red") {
    const { failure } = verdict;
    if (failure.kind !== "rung") return fail(failure);
    if (await isMachinesFault(run, task, failure, parent)) {
      record.send(task.id, { type: "change.withdrawn" });
      throw missingStop(failure);
    }
    // An earlier task may have broken a rung that it was spared.
    if (!run.climbed?.whole && isOwnDoing(record.tasks, failure)) await adoptTip(run, parent);
    const alreadyRed = run.climbed?.failures.some(
      (red) => "rung" in red && red.command === failure.command,
    );
    if (run.signal.aborted) return;
    const repairWaits = record.tasks.some(
      ({ spec, snapshot }) => spec.repair && snapshot.value === "pending",
    );
    if (alreadyRed && repairWaits) record.send(task.id, { type: "change.withdrawn" });
    else fail({ ...failure, alreadyRed });
    return;
  }

  const projects = checks.filter((_, index) => !candidate.rungs[index]?.own);
  const lost =
    candidate.fewerTests === "off" ? null : lostTests(projects, run.climbed?.tests ?? {});
  if (lost !== null && candidate.fewerTests === "reject")
    return fail({ kind: "guard", hits: [lost], waivable: true });
  const flags = [...candidate.flags, ...flagsFor(task, work, candidate, checks)];
  if (lost !== null) flags.push({ kind: "guard", message: lost });
  record.send(task.id, {
    type: "candidate.passed",
    attempt,
    checks,
    flags,
    skipped: candidate.skipped,
    review: run.settings.review,
  });
}

/** Runs a task's own checks before any work on it. If they pass already, they prove nothing later. */
export async function probeOwnChecks(run: ActiveRun, task: Task, start: string): Promise<void> {
  const rungs = ownChecks(run, task).map((command) => ({ name: "task-before", run: command }));
  const verdict = await climbFor(run, task, { commit: start, parent: start, rungs });
  if (verdict.kind !== "interrupted")
    run.record.send(task.id, { type: "task.probed", failedBefore: verdict.kind === "red" });
}

/** What the plan asks of every task is meant to pass all along. */
export function ownChecks({ plan }: ActiveRun, { spec }: Task): string[] {
  return spec.verify.filter((command) => !plan.verify.includes(command));
}

async function climbFor(
  run: ActiveRun,
  task: Task,
  what: { commit: string; parent: string; rungs: Rung[] },
): Promise<Verdict> {
  if (run.settings.verify) showCommands(run, task);
  const request = {
    ...what,
    id: attemptRequestId(run.record.id, task.id, task.snapshot.context.attempt),
    workspace: await run.tools.workspace(what.commit),
    variables: variablesOf(run.record.id, task),
  };
  // On a commit of the branch the question is how things stand now, so stored facts will not do.
  const climber = what.commit === what.parent ? { ...run, record: undefined } : run;
  return climb(climber, request, run.watch(task.id));
}

/** A plan may be somebody else's text, so no command of it runs unannounced. */
function showCommands({ record, shownCommands }: ActiveRun, { id, spec }: Task): void {
  for (const command of spec.verify.filter((each) => !shownCommands.has(each))) {
    shownCommands.add(command);
    record.notice("info", `${id} brings a command from the plan: ${command}`);
  }
}

/** A change can lose a program too, by dropping a dependency or by calling one that is not there. */
async function isMachinesFault(
  run: ActiveRun,
  task: Task,
  { missing, command }: RungFailure,
  parent: string,
): Promise<boolean> {
  if (!missing) return false;
  if (missing.kind === "browser" || command.split(/[\s;&|()]+/).includes(missing.name)) return true;
  const rungs = (await run.tools.ladder([parent], task.spec)).filter(
    (rung) => rung.run === command,
  );
  const verdict = await climbFor(run, task, { commit: parent, parent, rungs });
  return (
    verdict.kind === "red" && verdict.failure.kind === "rung" && Boolean(verdict.failure.missing)
  );
}

function flagsFor(
  { snapshot }: Task,
  { change, tag }: Work,
  { rungs, skipped }: Candidate,
  checks: readonly Check[],
): Flag[] {
  const flags = checks
    .filter(({ flaky }) => flaky)
    .map(({ rung }): Flag => ({
      kind: "flaky",
      message: `The ${rung} rung passed only when it was run again.`,
    }));
  if (rungs.length + skipped.length === 0)
    flags.push({ kind: "unverified", message: "No rung checked this task." });
  if (change === null)
    flags.push({ kind: "no-change", message: `It changed nothing: ${tag?.text ?? ""}` });
  else if (snapshot.context.failedBefore === false) {
    flags.push({
      kind: "already-passed",
      message: "Its own check passed before the change, so it proves nothing.",
    });
  }
  return flags;
}
