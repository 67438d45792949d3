import { climbFor } from "../ladder/climb-for-task.ts";
import type { Watch } from "../ports/runner.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Candidate } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";

/** Climbs the ladder on a candidate, wherever it is on the train, and tells its task what came of it. */
export async function checkCandidate(
  run: ActiveRun,
  task: Task,
  { commit, parents: [parent], rungs }: Candidate,
  watch: Watch,
): Promise<void> {
  // What a repair or a merge has to mend may lie outside what it changes, so no rung may narrow itself.
  const from = task.spec.repair ? commit : parent;
  const verdict = await climbFor(run, task, { commit, parent: from, rungs }, watch);
  if (verdict.kind === "interrupted") return;
  run.findings.set(task.id, { commit, ...verdict.findings });
  run.record.send(task.id, {
    type: "candidate.checked",
    attempt: task.snapshot.context.attempt,
    commit,
    checks: verdict.checks,
    red: verdict.kind === "red" ? verdict.failure : null,
    review: run.settings.review,
  });
}

/** Runs a task's own checks before any work on it. If they pass already, they prove nothing later. */
export async function probeOwnChecks(
  run: ActiveRun,
  task: Task,
  start: string,
  watch: Watch,
): Promise<void> {
  const rungs = ownChecks(run, task).map((command) => ({
    name: "task-before",
    run: command,
    own: true,
  }));
  const what = { commit: start, parent: start, rungs };
  const verdict = await climbFor(run, task, what, watch, { expectsRed: true });
  if (verdict.kind !== "interrupted")
    run.record.send(task.id, { type: "task.probed", failedBefore: verdict.kind === "red" });
}

/** What the plan asks of every task is meant to pass all along. */
export function ownChecks({ plan }: ActiveRun, { spec }: Task): string[] {
  return spec.verify.filter((command) => !plan.verify.includes(command));
}
