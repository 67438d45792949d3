import { isAncestor, resolveCommit, syncRef } from "@pawl/git";
import { CheckoutInTheWay } from "../tip/bring-checkout.ts";
import { moveBranch } from "../tip/branch.ts";
import { pushOrWarn } from "../tip/push.ts";
import { branchWithoutStrays } from "../tip/stray-move.ts";
import { keepLesson } from "../sources/lessons.ts";
import { allowedOn, keepBaseline } from "../tip/baseline.ts";
import { tightened } from "../ladder/ratchet.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { keepMetric } from "../tip/measure.ts";
import type { Candidate } from "../machines/task-events.ts";
import { landedWithout, type Task } from "../machines/task.ts";
import { vouchFor } from "../tip/adopt.ts";
import { afterLanding } from "../tip/climbed.ts";

/** Moves the branch to a candidate that has passed. After a crash, git says whether it had. */
export async function land(run: ActiveRun, task: Task, candidate: Candidate): Promise<void> {
  const { git, record } = run;
  const { attempt } = task.snapshot.context;
  const { commit, parents } = candidate;
  const branch = await branchWithoutStrays(run);

  const outdate = (): unknown => record.send(task.id, { type: "candidate.outdated", attempt });

  // No ref names a candidate, so it may have been collected during a long stop.
  let landed = (await resolveCommit(git, commit)) !== null;
  if (landed && branch.commit === parents[0]) {
    // A refusal may stand for days, and meanwhile the user must be able to skip or reword the task.
    landed = await moveBranch(run, branch, commit).catch((error: unknown) => {
      if (error instanceof CheckoutInTheWay) outdate();
      throw error;
    });
  } else {
    landed &&= await isAncestor(git, commit, branch.commit);
  }
  if (landed) await recordLanding(run, task, candidate);
  else outdate();
}

async function recordLanding(
  run: ActiveRun,
  task: Task,
  { commit, parents }: Candidate,
): Promise<void> {
  const { record } = run;
  await syncRef(run.repository, `refs/heads/${record.row.branch}`);
  const { attempt, checks, work } = task.snapshot.context;
  if (work?.learned) await keepLesson(run.home, record.id, work.learned);
  const findings = run.findings.get(task.id);
  const known = run.baseline && findings && (await allowedOn(run, parents[0], commit));
  const unproven = unprovenRungs(run, task);
  record.write(() => {
    record.update({ tip: commit, baseCommit: parents[1] ?? record.row.baseCommit });
    record.send(task.id, { type: "candidate.landed", attempt, commit });
    keepMetric(run, task, commit);
    if (unproven.length === 0) vouchFor(run, commit);
    if (known) keepBaseline(run, commit, tightened(known, findings.tally), known);
  });
  run.findings.delete(task.id);
  // After a restart, only a climb can tell the ratchet how this commit stands.
  run.climbed =
    run.settings.ratchet && !known ? null : afterLanding(run.climbed, commit, checks, unproven);
  await pushOrWarn(run);
}

/**
 * The rungs that the whole tip has yet to pass: those that this task was spared, and those that an
 * earlier one was spared and that have looked only at this change.
 */
function unprovenRungs({ record, climbed }: ActiveRun, { snapshot }: Task): string[] {
  const { checks, skipped } = snapshot.context;
  if (climbed?.whole) return skipped;
  const narrowed = checks.filter((check) => check.narrowed).map(({ rung }) => rung);
  return [...skipped, ...narrowed.filter((rung) => landedWithout(record.tasks, rung).length > 0)];
}
