import { climbItsLadder } from "../ladder/climb-commit.ts";
import { climbFor } from "../ladder/climb-for-task.ts";
import { allowedOn } from "../tip/baseline.ts";
import { regressions, testsLostByRedRung } from "../ladder/ratchet.ts";
import { allowedInMerge } from "../ladder/ratchet-merge.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { missingStop } from "../machines/stop.ts";
import { lackOfGain } from "../tip/measure.ts";
import type { Candidate, Check, Flag, Work } from "../machines/task-events.ts";
import type { Failure, RungFailure } from "../machines/failure.ts";
import type { Task } from "../machines/task.ts";
import { adoptTip } from "../tip/adopt.ts";
import { isOwnDoing } from "../tip/repair.ts";
import { lostTests } from "./guard.ts";
import { narrowedFlags } from "./narrowed.ts";
import type { Car } from "./train.ts";

/** Compares the front candidate's checks with the tip's, and passes it or fails it. */
export async function passJudgement(run: ActiveRun, { task, work, candidate }: Car): Promise<void> {
  const { attempt, checks, red } = task.snapshot.context;
  if (red?.kind === "rung") return blame(run, task, red, candidate.parents[0]);
  if (red) return fail(run, task, red);

  const worse = run.settings.ratchet ? await ratchetFailure(run, task, candidate) : null;
  if (run.signal.aborted) return;
  if (worse?.kind === "rung") return blame(run, task, worse, candidate.parents[0]);
  if (worse) return fail(run, task, worse);

  const projects = checks.filter((_, index) => !candidate.rungs[index]?.own);
  const lost =
    candidate.fewerTests === "off" ? null : lostTests(projects, run.climbed?.tests ?? {});
  if (lost !== null && candidate.fewerTests === "reject")
    return fail(run, task, { kind: "guard", hits: [lost], waivable: true });
  const noGain = await lackOfGain(run, task, candidate.parents[0]);
  const narrowed = await narrowedFlags(run, candidate.commit, checks);
  if (run.signal.aborted) return;
  if (noGain) return fail(run, task, noGain);
  const flags = [...candidate.flags, ...narrowed, ...flagsFor(task, work, candidate, checks)];
  flags.push(...setAsideFlags(run, checks));
  if (lost !== null) flags.push({ kind: "guard", message: lost });
  const { skipped } = candidate;
  run.record.send(task.id, { type: "candidate.passed", attempt, checks, flags, skipped });
}

async function ratchetFailure(
  run: ActiveRun,
  { id, snapshot }: Task,
  { commit, parents: [parent, base] }: Candidate,
): Promise<Failure | null> {
  const findings = run.findings.get(id);
  if (findings?.commit !== commit) throw new Error(`${id} has no findings for its candidate`);
  const ours = await allowedOn(run, parent, commit);
  const isWorseMerge = base && regressions(ours, findings).length > 0;
  const allowed = isWorseMerge
    ? await allowedInMerge(
        run.git,
        (other) => climbItsLadder(run, other),
        commit,
        [base, parent],
        ours,
      )
    : ours;
  const [worse] = regressions(allowed ?? {}, findings);
  const lost =
    base || snapshot.context.accepted ? null : testsLostByRedRung(allowed ?? {}, findings.tally);
  return worse ?? (lost === null ? null : { kind: "guard", hits: [lost], waivable: true });
}

/** A red rung is the change's fault, unless it is the machine's or an earlier task's. */
async function blame(
  run: ActiveRun,
  task: Task,
  failure: RungFailure,
  parent: string,
): Promise<void> {
  const { record } = run;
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
  else fail(run, task, { ...failure, alreadyRed });
}

function fail({ record, findings }: ActiveRun, { id, snapshot }: Task, failure: Failure): void {
  const { attempt, checks } = snapshot.context;
  findings.delete(id);
  record.send(id, { type: "candidate.failed", attempt, checks, failure });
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
  const verdict = await climbFor(run, task, { commit: parent, parent, rungs }, run.watch(task.id));
  return (
    verdict.kind === "red" && verdict.failure.kind === "rung" && Boolean(verdict.failure.missing)
  );
}

/** The same rung will be red on the branch in the user's own CI. Only its first landing says so. */
function setAsideFlags({ record, bookkeeping }: ActiveRun, checks: readonly Check[]): Flag[] {
  const isTold = (command: string): boolean =>
    record.tasks.some(
      ({ snapshot: { context } }) =>
        context.commit !== null &&
        context.checks.some((check) => check.setAside && check.command === command),
    );
  return checks
    .filter(({ setAside, command }) => setAside && !isTold(command))
    .map(({ rung }) => ({
      kind: "set-aside",
      message: `The ${rung} rung ran with Pawl's own files (${bookkeeping.paths.join(", ")}) set aside, because it objects to them. Have its tool ignore them, or it will be red on the branch.`,
    }));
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
  if (rungs.every(({ measures }) => measures) && skipped.length === 0)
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
