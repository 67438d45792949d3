import { oneLine } from "@pawl/process";
import type { Stop, Waiting } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import { agentsOwnCap, stopForEnding } from "../machines/stop.ts";
import type { Task } from "../machines/task.ts";
import {
  labelOf,
  unknownUsage,
  type AgentChoice,
  type AgentChoices,
  type AgentEnding,
  type Allowance,
  type Spend,
} from "../ports/agent.ts";
import type { Clock } from "../ports/clock.ts";
import type { RunSettings } from "../ports/settings.ts";
import { findWait, totalUsage } from "../store/calls.ts";
import type { RunRecord } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import {
  availability,
  awaitAgent,
  makesUnusable,
  UnusableAgents,
  type Availability,
} from "./availability.ts";
import { allowanceOf, dailyCapReached, stopForBudget, unmeasuredCap } from "./budget.ts";
import { enterCall, type Call } from "./ledger.ts";

const mostUnmeasuredCalls = 3;

interface Parts {
  store: Store;
  clock: Clock;
  record: RunRecord;
  settings: Pick<RunSettings, "agentsFor" | "budget" | "prices" | "hostLimits">;
  signal: AbortSignal;
}

/** Which agent a run may call now, and what its calls have left of its budget. */
export class AgentCalls {
  readonly #parts: Parts;
  readonly #startedAt: number;
  readonly #unusable = new UnusableAgents();
  /** How many calls in a row could not be counted against a cap. */
  #unmeasured = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#startedAt = parts.clock();
  }

  /** The first of the choices that may be called now, or else the wait that ends first. */
  available(choices: AgentChoices): Availability {
    return availability(this.#parts.store, this.#usable(choices), this.#parts.clock());
  }

  /** What an attempt at this task would have to wait for. */
  waitBefore({ spec, snapshot }: Task): Waiting | null {
    const { store, settings, clock } = this.#parts;
    const capped = dailyCapReached(store, settings.hostLimits, clock());
    if (capped) return waitingFor({ reason: "daily-cap", agent: null, ...capped });
    const { wait } = this.available(settings.agentsFor("work", spec, snapshot.context.charged));
    return wait ? waitingFor(wait) : null;
  }

  /** Null if the run pauses or stops first, or if `isNeedless` says so. */
  async waitFor(choices: AgentChoices, isNeedless: () => boolean): Promise<AgentChoice | null> {
    const { record, signal } = this.#parts;
    let hasWaited = false;
    const agent = await awaitAgent(this.#parts, this.#usable(choices), {
      onWait: (wait) =>
        (hasWaited = record.sendToRun({ type: "run.waiting", ...waitingFor(wait) })),
      givesUp: () =>
        signal.aborted ||
        runIntent(record.row.snapshot) !== "working" ||
        this.budgetStop() !== null ||
        isNeedless(),
    });
    if (hasWaited) record.sendToRun({ type: "run.continued" });
    return agent;
  }

  budgetStop(): Stop | null {
    const { settings, store, record, clock } = this.#parts;
    if (Object.values(settings.budget).every((cap) => cap === undefined)) return null;
    if (this.#unmeasured >= mostUnmeasuredCalls) {
      return {
        reason: "budget",
        message: `${this.#unmeasured} calls in a row did not say what they used, so the cap cannot be kept.`,
        cure: "Give `prices` if they tell their tokens, or a longer --time-box if they are cut off.",
      };
    }
    return stopForBudget(settings.budget, totalUsage(store, record.id), clock() - this.#startedAt);
  }

  allowance(): Allowance {
    const { settings, store, record } = this.#parts;
    const isCapped = (settings.budget.maxCost ?? settings.budget.maxTokens) !== undefined;
    return allowanceOf(settings.budget, isCapped ? totalUsage(store, record.id) : unknownUsage);
  }

  /** The stop for an ending that every other call would meet too. */
  stopAfter(ending: AgentEnding, choices: AgentChoices): Stop | null {
    if (makesUnusable(ending) && this.#unusable.others(choices, this.#parts.clock())) return null;
    return ending.kind === "budget" ? (this.budgetStop() ?? agentsOwnCap) : stopForEnding(ending);
  }

  /** Tells the user when a call goes to a fallback. */
  announce(what: string, agent: AgentChoice, [first]: AgentChoices): void {
    if (agent === first) return;
    const message = `${what} goes to ${labelOf(agent)} while ${labelOf(first)} rests.`;
    this.#parts.record.notice("info", message);
  }

  /** Enters a task's call in the ledger, and tells the user what it means for the run. */
  enter(task: Task, call: Omit<Call, "runId" | "taskId" | "attempt">): Spend {
    const { record, settings, store, clock } = this.#parts;
    const key = { runId: record.id, taskId: task.id, attempt: task.snapshot.context.attempt };
    const spend = enterCall(store, settings.prices, { ...key, ...call }, clock());
    const { ending, agent } = call;
    const warn = (message: string): void => record.notice("warning", `${agent} ${message}`);
    if (ending.kind === "rate-limit" || ending.kind === "outage") {
      const state = ending.kind === "outage" ? "cannot reach its service" : "is rate-limited";
      const until = new Date(findWait(store, agent)?.until ?? clock()).toISOString();
      const next = `It costs no attempt, and ${agent} rests until ${until.replace(/\.\d+/, "")}.`;
      warn(`${state}. ${next}\n${oneLine(ending.reason, 300)}`);
    } else if ("reason" in ending && makesUnusable(ending)) {
      this.#unusable.note(agent, ending, clock());
      const state = ending.kind === "cannot-pay" ? "cannot pay" : "cannot have its model";
      warn(`${state}. It costs no attempt.\n${oneLine(ending.reason, 300)}`);
    } else if (ending.kind !== "missing" && ending.kind !== "sign-in") {
      const cap = unmeasuredCap(settings.budget, spend);
      this.#unmeasured = cap ? this.#unmeasured + 1 : 0;
      if (cap) warn(`did not say what that call used, so ${cap} misses it.`);
    }
    return spend;
  }

  /** If all are unusable, one is called anyway, so that its answer stops the run with the reason. */
  #usable(choices: AgentChoices): AgentChoices {
    return this.#unusable.others(choices, this.#parts.clock()) ?? choices;
  }
}

function waitingFor(wait: Omit<Waiting, "until"> & { until: number }): Waiting {
  const { reason, agent, message, until } = wait;
  return { reason, agent, message, until: new Date(until).toISOString() };
}
