import { branchTip } from "../tip/find-tip.ts";
import { climbFor } from "../ladder/climb-for-task.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { RunEvent } from "../machines/run-events.ts";
import type { Work } from "../machines/task-events.ts";
import { explainFailure, type Failure } from "../machines/failure.ts";
import { planChanges } from "./plan-changes.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { adoptTip } from "../tip/adopt.ts";
import { goalPlan } from "./goal.ts";
import { proseOf } from "./prose.ts";

/** Once an improvement has landed, opens the next. */
export function extendGoal(run: ActiveRun): void {
  const { record } = run;
  if (record.row.mode !== "goal" || !record.tasks.every(isSettled)) return;
  const last = record.tasks.findLast(({ spec }) => spec.improves);
  run.plan = goalPlan(proseOf(run.inputs.plan, record.row.plan), record.tasks);
  const next = run.plan.tasks.find(({ id }) => !record.task(id));
  if (next === undefined) return;
  record.write(() => {
    record.applyPlan(planChanges(record.tasks, run.plan, new Map(), run.clock()));
    // That was said of a change which has just passed the ladder and become the tip.
    if (last?.snapshot.context.work?.tag?.kind === "goal-met")
      record.send(next.id, { type: "task.skipped", by: "goal-met" });
  });
}

/** An agent that only crashes, or a metric that has never worked, says nothing of the goal. */
export function isFairTry({ record }: ActiveRun, { change }: Work, failure: Failure): boolean {
  if (failure.kind === "agent") return change !== null;
  const isMetrics =
    failure.kind === "metric" || (failure.kind === "rung" && failure.rung === "metric");
  return !isMetrics || Boolean(record.row.snapshot.context.metric?.course.length);
}

/** The agent says that the goal is met, which counts only if the whole ladder passes afresh. */
export async function concludeGoal(run: ActiveRun, task: Task, tip: string): Promise<void> {
  const rungs = await run.tools.ladder([tip]);
  const verdict = await climbFor(
    run,
    task,
    { commit: tip, parent: tip, rungs },
    run.watch(task.id),
  );
  if (verdict.kind === "interrupted") return;
  const { attempt } = task.snapshot.context;
  const { checks } = verdict;
  run.record.send(
    task.id,
    verdict.kind === "green"
      ? { type: "task.skipped", by: "goal-met" }
      : { type: "candidate.failed", attempt, checks, failure: verdict.failure },
  );
}

/** A goal run may start red, but is not complete while it is. Null if it has to look again. */
export async function endOfGoal(run: ActiveRun): Promise<RunEvent | null> {
  const tip = await branchTip(run);
  if (run.climbed?.commit !== tip || !run.climbed.whole) {
    await adoptTip(run, tip);
    return null;
  }
  const { tasks } = run.record;
  const last = tasks.findLast(({ spec }) => spec.improves);
  const [red] = run.climbed.failures;
  const isVouchedFor = last?.snapshot.context.skippedBy === "goal-met";
  if (red === undefined || isVouchedFor) {
    const checked = (await run.tools.ladder([tip])).map(({ name }) => name);
    return { type: "run.completed", checked };
  }
  return {
    type: "run.stopped",
    reason: "goal-red",
    message: explainFailure("No try has turned the ladder green.", red),
    cure: `Reword the goal, or give it more tries with \`pawl retry ${last?.id ?? ""}\`.`,
  };
}
