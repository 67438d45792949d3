import { isDeepStrictEqual } from "node:util";
import { codemodOf, kindOf } from "../kinds/kind-of.ts";
import type { Starts } from "../kinds/kind.ts";
import type { Tools } from "../ladder/tools.ts";
import type { AgentCalls } from "../limits/agent-calls.ts";
import type { Ticket } from "../limits/host-slots.ts";
import type { SlottedRunner } from "../limits/slotted-runner.ts";
import type { LoggedEvent, RunEvent, Waiting } from "../machines/run-events.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import { iterationsOf, type Task } from "../machines/task.ts";
import { labelOf } from "../ports/agent.ts";
import type { RunSettings } from "../ports/settings.ts";
import type { RunInputs } from "../sources/inputs.ts";
import type { RunRecord } from "../store/record.ts";
import type { Scope } from "../store/stored.ts";
import type { Tip } from "../tip/tip.ts";
import { decide, type Circumstances, type Decision } from "./decide.ts";
import type { RunningEffects } from "./running-effects.ts";
import { afterEvent, noStreaks } from "./streaks.ts";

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

export interface AdmissionParts {
  record: RunRecord;
  settings: Circumstances["settings"] & Pick<RunSettings, "maxIterations" | "agentsFor">;
  scope?: Scope | null;
  inputs: RunInputs;
  tip: Tip;
  starts: Starts;
  tools: Pick<Tools, "ladder">;
  calls: AgentCalls;
  runner: Pick<SlottedRunner, "queueFor">;
  signal: AbortSignal;
  /** By the refs, which remember attempts that a lost database does not. */
  lastKeptAttempt: (taskId: string) => number;
}

/** Starts tasks while there are slots and the run's limits allow, and says when the run is over. */
export class Admission {
  readonly #parts: AdmissionParts;
  readonly #running: RunningEffects;
  readonly #display: WaitDisplay;
  readonly #lastIteration: number;
  #streaks = noStreaks;
  #readPlanAt = -Infinity;
  /** For the host's slot that the next attempt needs. */
  #inLine: { ticket: Ticket; since: number } | null = null;

  constructor(parts: AdmissionParts, running: RunningEffects) {
    const { record, settings } = parts;
    this.#parts = parts;
    this.#running = running;
    this.#display = new WaitDisplay(record);
    this.#lastIteration = iterationsOf(record.tasks) + (settings.maxIterations || Infinity);
  }

  hear(events: readonly LoggedEvent[]): void {
    this.#streaks = events.reduce(afterEvent, this.#streaks);
  }

  async step(): Promise<Step> {
    const { record, inputs } = this.#parts;
    inputs.catchUp();
    const first = this.#decide();
    if (!this.#isWorthALook(first)) return "wait";
    this.#readPlanAt = performance.now();
    const isEnding = first.kind === "end" && /^run\.(completed|blocked)$/.test(first.event.type);
    if (this.#running.stop === null && !(await inputs.refresh({ isEnding }))) return "wait";

    const decision = this.#decide();
    if (decision.kind === "wait") return "wait";
    if (decision.kind === "end") return this.#end(decision.event, decision.next);
    if (decision.kind !== "resubmit") return this.#startAll();
    record.send(decision.task.id, { type: "change.resubmitted" });
    return "again";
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
    const { record, settings, scope, inputs, calls } = this.#parts;
    const decision = decide(record.look(), {
      settings,
      scope,
      plan: inputs.plan,
      calls,
      running: this.#running,
      streaks: this.#streaks,
      lastIteration: this.#lastIteration,
    });
    if (!("task" in decision) || decision.kind === "resubmit") this.leaveLine();
    const line = this.isInLine ? this.#inLine : null;
    const isStarved =
      line && this.#running.taskIds.size === 0 && performance.now() - line.since > slotPatienceMs;
    this.#display.show(decision.kind === "rest" ? decision.waiting : isStarved ? forSlots : null);
    return line ? { kind: "wait", roomLeft: false } : decision;
  }

  #isWorthALook(decision: Decision): boolean {
    if (decision.kind !== "wait" && decision.kind !== "rest") return true;
    if (decision.kind === "wait" && !decision.roomLeft) return false;
    return performance.now() - this.#readPlanAt >= readPlanEveryMs;
  }

  async #end(event: RunEvent, next?: Task): Promise<Step> {
    const { record } = this.#parts;
    if (event.type === "run.completed" || event.type === "run.blocked") {
      const seen = record.look();
      const ending = await checkedEnding(this.#parts, event);
      return ending && record.holds(seen) ? ending : "again";
    }
    if (next && event.type === "run.stopped" && event.reason === "agent-failing")
      record.send(next.id, { type: "task.retried", advice: null });
    return event;
  }

  /** No agent is paid to work on a tip that has not been climbed, or has not had its canary. */
  async #startAll(): Promise<Step> {
    const { record, tip, starts, signal } = this.#parts;
    const facts = await tip.current();
    if (facts === null) return "again";
    await tip.canary();
    await tip.metricToBeat(facts.commit);
    let step: Step = "wait";
    while (!signal.aborted) {
      const decision = this.#decide();
      if (decision.kind === "resubmit" || decision.kind === "end") return "again";
      if (decision.kind === "wait" || decision.kind === "rest") break;
      const { kind, task } = decision;
      const seen = record.look();
      const start = await kindOf(task.spec).begin(facts.commit, starts);
      if (kind !== "probe" && !this.#hasSlot()) break;

      const event = (): TaskEvent =>
        kind === "probe"
          ? { type: "probe.started", start }
          : this.#attempt(task, start, kind === "codemod");
      if (!record.writeIf(seen, () => record.send(task.id, event()))) return "again";
      const ticket = kind === "probe" ? undefined : this.#inLine?.ticket;
      if (ticket) this.#inLine = null;
      this.#running.launch(record.task(task.id) ?? task, ticket);
      step = "again";
    }
    return step;
  }

  /** Gets in line for one of the host's slots, if it is not in line yet. */
  #hasSlot(): boolean {
    this.#inLine ??= { ticket: this.#parts.runner.queueFor("agent"), since: performance.now() };
    const { ticket } = this.#inLine;
    if (!ticket.isGranted) void ticket.settled.then(() => this.#running.wakeup.wake());
    return ticket.isGranted;
  }

  /** Chooses the agent and the number of a task's next attempt. */
  #attempt(
    { id, spec, snapshot: { context } }: Task,
    start: string,
    byCodemod: boolean,
  ): TaskEvent {
    const { settings, calls, lastKeptAttempt } = this.#parts;
    const attempt = Math.max(context.attempt, lastKeptAttempt(id)) + 1;
    const command = byCodemod ? codemodOf(settings, spec) : null;
    if (command !== null)
      return {
        type: "attempt.started",
        attempt,
        start,
        agent: "codemod",
        maker: { by: "codemod", command },
      };
    const choices = settings.agentsFor("work", spec, context.charged);
    const agent = calls.available(choices).agent ?? choices[0];
    calls.announce(id, agent, choices);
    return { type: "attempt.started", attempt, start, agent: labelOf(agent) };
  }
}

/** Null if the tip had to be climbed first, or has to be repaired. */
async function checkedEnding(
  { record, tip, inputs, tools }: AdmissionParts,
  event: RunEvent,
): Promise<RunEvent | null> {
  const isComplete = event.type === "run.completed";
  if (!(await tip.verifyBeforeEnding({ isComplete }))) return null;
  const { openEnded } = inputs.source;
  if (!isComplete || !openEnded) return event;
  const facts = await tip.current("all-rungs");
  if (facts === null) return null;
  const rungs = (await tools.ladder([facts.commit])).map(({ name }) => name);
  return openEnded.ending(record.tasks, facts.failures, rungs);
}

/**
 * Shows in the run's status what admission waits for. It ends only a wait that it has shown, since a
 * review that waits for its agent shows that in the same field.
 */
export class WaitDisplay {
  readonly #record: RunRecord;
  #shown: Waiting | null = null;

  constructor(record: RunRecord) {
    this.#record = record;
  }

  show(waiting: Waiting | null): void {
    const record = this.#record;
    const isStale =
      record.row.snapshot.context.waiting === null || !isDeepStrictEqual(waiting, this.#shown);
    if (waiting === null && this.#shown !== null) record.sendToRun({ type: "run.continued" });
    else if (waiting !== null && isStale) record.sendToRun({ type: "run.waiting", ...waiting });
    this.#shown = waiting;
  }
}
