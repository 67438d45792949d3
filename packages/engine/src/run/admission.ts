import { availability } from "../calls/availability.ts";
import { labelOf } from "../calls/choice.ts";
import type { Wait } from "../calls/wait.ts";
import { branchTip } from "../landing/reconcile.ts";
import { landedWithout } from "../landing/repair.ts";
import { adoptTip } from "../landing/tip.ts";
import { ownChecks, probeOwnChecks } from "../landing/verify.ts";
import type { Task } from "../task/task.ts";
import type { ActiveRun } from "./active-run.ts";
import { announceFallback, budgetStop, waitingEvent } from "./calls.ts";
import type { RunEvent } from "./events.ts";
import type { Flights } from "./flights.ts";
import { runIntent } from "./machine.ts";
import { catchUpWithPlan, refreshInputs } from "./refresh.ts";
import { nextMove } from "./schedule.ts";
import { iterationsOf } from "./status.ts";
import { stopForStreaks } from "./streaks.ts";
import { trafficOf } from "./traffic.ts";

/** Whether the loop has more to do at once, has to wait for news, or ends with this event. */
export type Step = "again" | "wait" | RunEvent;

type Decision =
  | { kind: "start" | "resubmit"; task: Task }
  | { kind: "rest"; wait: Wait }
  /** `roomLeft`: an edit to the plan could give a free slot something to do. */
  | { kind: "wait"; roomLeft: boolean }
  | { kind: "end"; event: RunEvent; next?: Task };

const readPlanEveryMs = 1000;

/** Starts attempts while there are slots and the run's limits allow, and says when the run is over. */
export class Admission {
  readonly #run: ActiveRun;
  readonly #flights: Flights;
  readonly #lastIteration: number;
  #readPlanAt = -Infinity;
  #shownWait: Wait | null = null;

  constructor(run: ActiveRun, flights: Flights) {
    this.#run = run;
    this.#flights = flights;
    this.#lastIteration = iterationsOf(run.record.tasks) + (run.settings.maxIterations || Infinity);
  }

  async step(): Promise<Step> {
    const run = this.#run;
    const { stop } = this.#flights;
    catchUpWithPlan(run);
    if (!this.#isWorthALook(this.#decide())) return "wait";
    this.#readPlanAt = performance.now();
    if (stop === null && !(await refreshInputs(run))) return "wait";

    const decision = this.#decide();
    if (decision.kind !== "rest") this.#showWait(null);
    switch (decision.kind) {
      case "wait":
        return "wait";
      case "end":
        return this.#end(decision.event, decision.next);
      case "resubmit":
        run.record.send(decision.task.id, { type: "change.resubmitted" });
        return "again";
      default:
        return this.#startAll();
    }
  }

  #isWorthALook(decision: Decision): boolean {
    const isQuiet = decision.kind === "wait" || decision.kind === "rest";
    if (!isQuiet) return true;
    if (decision.kind === "wait" && !decision.roomLeft) return false;
    const isNewWait = decision.kind === "rest" && this.#shownWait === null;
    return isNewWait || performance.now() - this.#readPlanAt >= readPlanEveryMs;
  }

  #decide(): Decision {
    const run = this.#run;
    const { record, settings } = run;
    const { tasks } = record;
    const traffic = trafficOf(tasks, this.#flights.taskIds, settings.parallel);
    if (traffic.isFull) return { kind: "wait", roomLeft: false };
    // Whatever ends the run, what is in flight is seen through first.
    const end = (event: RunEvent, next?: Task): Decision =>
      traffic.busy.length > 0 ? { kind: "wait", roomLeft: true } : { kind: "end", event, next };

    if (this.#flights.stop) return end({ type: "run.stopped", ...this.#flights.stop });
    const keepGoing =
      settings.keepGoing ?? (run.plan.declaresDependencies || settings.parallel > 1);
    const move = nextMove(tasks, keepGoing, traffic);
    if (move.kind === "complete") return end({ type: "run.completed" });
    if (move.kind === "none") return end({ type: "run.blocked" });
    if (runIntent(record.row.snapshot) === "pausing") return end({ type: "run.paused" });

    const { task } = move;
    const spent = budgetStop(run);
    // A kept change costs nothing more, unless it has a reviewer to wait for.
    if (task.snapshot.context.work && !(spent && settings.review))
      return { kind: "resubmit", task };
    const stop = spent ?? stopForStreaks(run.streaks());
    if (stop) return end({ type: "run.stopped", ...stop }, task);
    const running = traffic.busy.filter(({ snapshot }) => snapshot.value === "running");
    if (iterationsOf(tasks) + running.length >= this.#lastIteration)
      return end({ type: "run.stopped", reason: "max-iterations" });

    const choices = settings.agentsFor("work", task.spec, task.snapshot.context.charged);
    const { wait } = availability(run.store, choices, run.clock());
    return wait ? { kind: "rest", wait } : { kind: "start", task };
  }

  async #end(event: RunEvent, next?: Task): Promise<Step> {
    const run = this.#run;
    if (event.type === "run.completed" && !(await isTipVouchedFor(run))) return "again";
    if (next && event.type === "run.stopped" && event.reason === "agent-failing")
      run.record.send(next.id, { type: "task.retried", advice: null });
    return event;
  }

  /** No agent is paid to work on a tip that has not been climbed. */
  async #startAll(): Promise<Step> {
    const run = this.#run;
    const tip = await branchTip(run);
    if (tip !== run.climbed?.commit) {
      await adoptTip(run, tip);
      return "again";
    }
    let step: Step = "wait";
    while (!run.signal.aborted && runIntent(run.record.row.snapshot) !== "cancelling") {
      const decision = this.#decide();
      if (decision.kind === "rest") this.#showWait(decision.wait);
      if (decision.kind === "resubmit" || decision.kind === "end") return "again";
      if (decision.kind !== "start") break;
      startAttempt(run, this.#flights, decision.task, tip);
      step = "again";
    }
    return step;
  }

  #showWait(wait: Wait | null): void {
    const { record } = this.#run;
    const isShown = record.row.snapshot.context.waiting !== null;
    if (wait === null && this.#shownWait !== null) record.sendToRun({ type: "run.continued" });
    else if (wait !== null && (!isShown || wait.until !== this.#shownWait?.until))
      record.sendToRun(waitingEvent(wait));
    this.#shownWait = wait;
  }
}

function startAttempt(run: ActiveRun, flights: Flights, task: Task, start: string): void {
  const { context } = task.snapshot;
  if (run.settings.verify && context.failedBefore === null && ownChecks(run, task).length > 0)
    return flights.launch(task, "probe", (watch) => probeOwnChecks(run, task, start, watch));

  const choices = run.settings.agentsFor("work", task.spec, context.charged);
  const agent = availability(run.store, choices, run.clock()).agent ?? choices[0];
  announceFallback(run, task.id, agent, choices);
  const attempt = Math.max(context.attempt, run.lastKeptAttempt(task.id)) + 1;
  run.record.send(task.id, { type: "attempt.started", attempt, start, agent: labelOf(agent) });
}

/** If any rung was skipped on the way, the whole ladder runs on the tip, and may add a repair task. */
async function isTipVouchedFor(run: ActiveRun): Promise<boolean> {
  const tip = await branchTip(run);
  const climbed = run.climbed?.commit === tip && run.climbed.whole;
  if (climbed || landedWithout(run.record.tasks).length === 0) return true;
  await adoptTip(run, tip);
  return false;
}
