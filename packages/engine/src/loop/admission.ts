import { ownChecks, probeOwnChecks } from "../attempt/check.ts";
import { beginAttempt, work } from "../attempt/work.ts";
import { branchTip } from "../tip/find-tip.ts";
import { catchUpWithPlan, refreshInputs } from "../sources/inputs.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { RunEvent, Waiting } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import type { Ticket } from "../limits/host-slots.ts";
import { endOfGoal, extendGoal } from "../sources/goal-run.ts";
import { bestOn } from "../tip/measure.ts";
import { iterationsOf, type Task } from "../machines/task.ts";
import { adoptTip, isTipVouchedFor } from "../tip/adopt.ts";
import { holdsFromNothing } from "../tip/from-nothing.ts";
import { mergeToMend } from "../tip/sync.ts";
import { decide, type Decision } from "./decide.ts";
import type { Flights } from "./running-effects.ts";
import { WaitDisplay } from "./wait-display.ts";

/** Whether the loop has more to do at once, has to wait for news, or ends with this event. */
export type Step = "again" | "wait" | RunEvent;

const readPlanEveryMs = 1000;
/** A shorter wait for a slot is not worth two events. */
const slotPatienceMs = 2000;
const forSlots: Waiting = {
  reason: "slots",
  agent: null,
  message: "Other runs have all of the host's agent slots.",
  until: null,
};

/** Starts attempts while there are slots and the run's limits allow, and says when the run is over. */
export class Admission {
  readonly #run: ActiveRun;
  readonly #flights: Flights;
  readonly #display: WaitDisplay;
  readonly #lastIteration: number;
  #readPlanAt = -Infinity;
  /** For the host's slot that the next attempt needs. */
  #inLine: { ticket: Ticket; since: number } | null = null;

  constructor(run: ActiveRun, flights: Flights) {
    this.#run = run;
    this.#flights = flights;
    this.#display = new WaitDisplay(run.record);
    this.#lastIteration = iterationsOf(run.record.tasks) + (run.settings.maxIterations || Infinity);
  }

  async step(): Promise<Step> {
    const run = this.#run;
    catchUpWithPlan(run);
    extendGoal(run);
    if (!this.#isWorthALook(this.#decide())) return "wait";
    this.#readPlanAt = performance.now();
    if (this.#flights.stop === null && !(await refreshInputs(run))) return "wait";

    const decision = this.#decide();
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

  get isInLine(): boolean {
    return this.#inLine?.ticket.isGranted === false;
  }

  leaveLine(): void {
    this.#inLine?.ticket.release();
    this.#inLine = null;
  }

  /** Also keeps the place in the line, and the run's status, in step with the decision. */
  #decide(): Decision {
    const decision = decide(this.#run, this.#flights, this.#lastIteration);
    if (decision.kind !== "start") this.leaveLine();
    const line = this.isInLine ? this.#inLine : null;
    const isStarved =
      line && this.#flights.taskIds.size === 0 && performance.now() - line.since > slotPatienceMs;
    this.#display.show(decision.kind === "rest" ? decision.waiting : isStarved ? forSlots : null);
    return line ? { kind: "wait", roomLeft: false } : decision;
  }

  #isWorthALook(decision: Decision): boolean {
    if (decision.kind !== "wait" && decision.kind !== "rest") return true;
    if (decision.kind === "wait" && !decision.roomLeft) return false;
    return performance.now() - this.#readPlanAt >= readPlanEveryMs;
  }

  async #end(event: RunEvent, next?: Task): Promise<Step> {
    const run = this.#run;
    if (event.type === "run.completed" || event.type === "run.blocked") {
      const ending = await checkedEnding(run, event);
      // A command may have come in meanwhile, and has been told that it took effect.
      const now = this.#decide();
      const stillEnds = now.kind === "end" && now.event.type === event.type;
      const isCancelled = runIntent(run.record.row.snapshot) === "cancelling";
      return ending && stillEnds && !isCancelled ? ending : "again";
    }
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
    await bestOn(run, tip);
    let step: Step = "wait";
    while (!run.signal.aborted) {
      const decision = this.#decide();
      if (decision.kind === "resubmit" || decision.kind === "end") return "again";
      if (decision.kind !== "start") break;
      const { task } = decision;
      const start = task.spec.merges ? await mergeToMend(run, tip, task.spec.merges) : tip;
      // It may have been skipped while its merge was made.
      if (run.record.task(task.id) !== task) return "again";
      if (!this.#start(task, start)) break;
      step = "again";
    }
    return step;
  }

  /** False if it has to wait for one of the host's slots. */
  #start(task: Task, start: string): boolean {
    const [run, flights] = [this.#run, this.#flights];
    const { failedBefore } = task.snapshot.context;
    if (run.settings.verify && failedBefore === null && ownChecks(run, task).length > 0) {
      flights.launch(task, "probe", (watch) => probeOwnChecks(run, task, start, watch));
      return true;
    }

    this.#inLine ??= { ticket: run.runner.queueFor("agent"), since: performance.now() };
    const { ticket } = this.#inLine;
    if (!ticket.isGranted) {
      void ticket.settled.then(() => flights.wakeup.wake());
      return false;
    }
    const started = beginAttempt(run, task, start);
    this.#inLine = null;
    flights.launch(started, "work", (watch) =>
      work(run, started, start, watch, ticket).finally(() => ticket.release()),
    );
    return true;
  }
}

/** Null if the tip had to be climbed first, or has to be repaired. */
async function checkedEnding(run: ActiveRun, event: RunEvent): Promise<RunEvent | null> {
  if (!(await isTipVouchedFor(run))) return null;
  if (event.type !== "run.completed") return event;
  if (!(await holdsFromNothing(run))) return null;
  return run.record.row.mode === "goal" ? endOfGoal(run) : event;
}
