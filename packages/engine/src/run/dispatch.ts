import { availability } from "../calls/availability.ts";
import { labelOf } from "../calls/choice.ts";
import { branchTip } from "../landing/reconcile.ts";
import { landedWithout } from "../landing/repair.ts";
import { adoptTip } from "../landing/tip.ts";
import { ownChecks, probeOwnChecks } from "../landing/verify.ts";
import { withdrawChanges } from "../steering/apply.ts";
import { owedEffect } from "../task/effect.ts";
import type { Task } from "../task/task.ts";
import type { ActiveRun } from "./active-run.ts";
import { announceFallback, budgetStop, waitForAgent } from "./calls.ts";
import { perform } from "./effects.ts";
import type { RunEvent } from "./events.ts";
import { runIntent } from "./machine.ts";
import { refreshInputs } from "./refresh.ts";
import { nextMove } from "./schedule.ts";
import { iterationsOf } from "./status.ts";
import { stopForStreaks } from "./streaks.ts";

/** The loop. It knows nothing of crashes: what was in flight is still owed, and comes first. */
export async function dispatch(run: ActiveRun): Promise<RunEvent> {
  const { record, settings } = run;
  const lastIteration = iterationsOf(record.tasks) + (settings.maxIterations || Infinity);

  while (!run.signal.aborted) {
    if (await performOwedEffect(run)) continue;
    if (!(await refreshInputs(run))) continue;

    const move = nextMove(record.tasks, settings.keepGoing ?? run.plan.declaresDependencies);
    if (move.kind === "complete") {
      if (await isTipVouchedFor(run)) return { type: "run.completed" };
      continue;
    }
    if (move.kind === "blocked") return { type: "run.blocked" };
    if (runIntent(record.row.snapshot) === "pausing") return { type: "run.paused" };
    const spent = budgetStop(run);
    // A kept change costs nothing more, unless it has a reviewer to wait for.
    if (!(spent && settings.review) && record.send(move.task.id, { type: "change.resubmitted" }))
      continue;
    if (spent) return { type: "run.stopped", ...spent };

    const stop = stopForStreaks(run.streaks());
    if (stop?.reason === "agent-failing")
      record.send(move.task.id, { type: "task.retried", advice: null });
    if (stop) return { type: "run.stopped", ...stop };
    if (iterationsOf(record.tasks) >= lastIteration)
      return { type: "run.stopped", reason: "max-iterations" };
    await startAttempt(run, move.task);
  }

  if (runIntent(record.row.snapshot) !== "cancelling")
    return { type: "run.stopped", reason: "interrupted" };
  withdrawChanges(record);
  return { type: "run.cancelled" };
}

async function performOwedEffect(run: ActiveRun): Promise<boolean> {
  for (const task of run.record.tasks) {
    const effect = owedEffect(task.snapshot);
    if (effect === null) continue;
    await perform(run, task, effect);
    return true;
  }
  return false;
}

/** If any rung was skipped on the way, the whole ladder runs on the tip, and may add a repair task. */
async function isTipVouchedFor(run: ActiveRun): Promise<boolean> {
  const tip = await branchTip(run);
  const climbed = run.climbed?.commit === tip && run.climbed.whole;
  if (climbed || landedWithout(run.record.tasks).length === 0) return true;
  await adoptTip(run, tip);
  return false;
}

/** No agent is paid to work on a tip that has not been climbed. After a climb, the loop looks again. */
async function startAttempt(run: ActiveRun, task: Task): Promise<void> {
  const start = await branchTip(run);
  if (start !== run.climbed?.commit) return adoptTip(run, start);
  const unprobed = ownChecks(run, task).length > 0 && task.snapshot.context.failedBefore === null;
  if (unprobed && run.settings.verify) return probeOwnChecks(run, task, start);
  if (run.signal.aborted || runIntent(run.record.row.snapshot) !== "working") return;

  const { context } = task.snapshot;
  const choices = run.settings.agentsFor("work", task.spec, context.charged);
  const { agent } = availability(run.store, choices, run.clock());
  if (agent === null) {
    await waitForAgent(run, choices, () => run.record.task(task.id) !== task);
    return;
  }
  announceFallback(run, task.id, agent, choices);
  const attempt = Math.max(context.attempt, run.lastKeptAttempt(task.id)) + 1;
  run.record.send(task.id, { type: "attempt.started", attempt, start, agent: labelOf(agent) });
}
