import { availability, awaitAgent, type Availability } from "./availability.ts";
import { allowanceOf, stopForBudget, unmeasuredCap } from "./budget.ts";
import { labelOf, type AgentChoices, type Role } from "../ports/agent-choice.ts";
import { enterCall, type Call } from "./ledger.ts";
import type { Spend } from "./price.ts";
import { isTurnedAway } from "./turned-away.ts";
import type { Wait } from "./wait.ts";
import { withoutCredentials } from "../contents/mask.ts";
import {
  unknownUsage,
  type AgentChoice,
  type AgentEnding,
  type AgentResult,
  type Allowance,
} from "../ports/agent.ts";
import type { Prompt, Watch } from "../ports/runner.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { Stop, Waiting } from "../machines/run-events.ts";
import { runIntent } from "../machines/run-machine.ts";
import { attemptRequestId, variablesOf } from "../ports/request-ids.ts";
import { agentsOwnCap, stopForEnding } from "../machines/stop.ts";
import { nextRound, totalUsage } from "../store/calls.ts";
import { findWait } from "../store/waits.ts";
import type { Task } from "../machines/task.ts";
import { oneLine } from "../text.ts";

const mostUnmeasuredCalls = 3;

/** The first of the choices that may be called now, or else the wait that ends first. */
export function agentAtHand(run: ActiveRun, choices: AgentChoices): Availability {
  return availability(run.store, worthCalling(run, choices), run.clock());
}

/** With none left, the call is made after all, and its answer stops the run. */
function worthCalling({ turnedAway, clock }: ActiveRun, choices: AgentChoices): AgentChoices {
  return turnedAway.others(choices, clock()) ?? choices;
}

/** Null if the run has something better to do than wait: stop, pause, or what `isMoot` says. */
export async function waitForAgent(
  run: ActiveRun,
  choices: AgentChoices,
  isMoot: () => boolean,
): Promise<AgentChoice | null> {
  const { record } = run;
  let hasWaited = false;
  const agent = await awaitAgent(run, worthCalling(run, choices), {
    onWait: (wait) => (hasWaited = record.sendToRun({ type: "run.waiting", ...waitingFor(wait) })),
    givesUp: () =>
      run.signal.aborted ||
      runIntent(record.row.snapshot) !== "working" ||
      budgetStop(run) !== null ||
      isMoot(),
  });
  if (hasWaited) record.sendToRun({ type: "run.continued" });
  return agent;
}

export function waitingFor({ strikes: _strikes, until, ...wait }: Wait): Waiting {
  return { ...wait, until: new Date(until).toISOString() };
}

export function budgetStop(run: ActiveRun): Stop | null {
  const { settings, store, record, clock, startedAt, unmeasuredCalls } = run;
  if (Object.values(settings.budget).every((cap) => cap === undefined)) return null;
  if (unmeasuredCalls >= mostUnmeasuredCalls) {
    return {
      reason: "budget",
      message: `${unmeasuredCalls} calls in a row did not say what they used, so the cap cannot be kept.`,
      cure: "Give `prices` if they tell their tokens, or a longer --time-box if they are cut off.",
    };
  }
  return stopForBudget(settings.budget, totalUsage(store, record.id), clock() - startedAt);
}

export function allowanceFor({ settings: { budget }, store, record }: ActiveRun): Allowance {
  const isCapped = (budget.maxCost ?? budget.maxTokens) !== undefined;
  return allowanceOf(budget, isCapped ? totalUsage(store, record.id) : unknownUsage);
}

/** The stop for an ending that every other call would meet too. */
export function stopAfter(run: ActiveRun, ending: AgentEnding, choices: AgentChoices): Stop | null {
  if (isTurnedAway(ending) && run.turnedAway.others(choices, run.clock())) return null;
  return ending.kind === "budget" ? (budgetStop(run) ?? agentsOwnCap) : stopForEnding(ending);
}

/** Tells the user when a call goes to a fallback. */
export function announceFallback(
  { record }: ActiveRun,
  what: string,
  agent: AgentChoice,
  [first]: AgentChoices,
): void {
  if (agent !== first)
    record.notice("info", `${what} goes to ${labelOf(agent)} while ${labelOf(first)} rests.`);
}

/** Enters a task's call in the ledger, and tells the user what it means for the run. */
export function recordCall(
  run: ActiveRun,
  task: Task,
  call: Omit<Call, "runId" | "taskId" | "attempt">,
): Spend {
  const { record, settings, store } = run;
  const key = { runId: record.id, taskId: task.id, attempt: task.snapshot.context.attempt };
  const spend = enterCall(store, settings.prices, { ...key, ...call }, run.clock());
  const { ending, agent } = call;
  if (ending.kind === "rate-limit" || ending.kind === "outage") {
    const state = ending.kind === "outage" ? "cannot reach its service" : "is rate-limited";
    const until = new Date(findWait(store, agent)?.until ?? run.clock()).toISOString();
    const next = `It costs no attempt, and ${agent} rests until ${until.replace(/\.\d+/, "")}.`;
    record.notice("warning", `${agent} ${state}. ${next}\n${oneLine(ending.reason, 300)}`);
  } else if ("reason" in ending && isTurnedAway(ending)) {
    run.turnedAway.note(agent, ending, run.clock());
    const state = ending.kind === "cannot-pay" ? "cannot pay" : "cannot have its model";
    record.notice(
      "warning",
      `${agent} ${state}. It costs no attempt.\n${oneLine(ending.reason, 300)}`,
    );
  } else if (ending.kind !== "missing" && ending.kind !== "sign-in") {
    const cap = unmeasuredCap(settings.budget, spend);
    run.unmeasuredCalls = cap ? run.unmeasuredCalls + 1 : 0;
    if (cap)
      record.notice("warning", `${agent} did not say what that call used, so ${cap} misses it.`);
  }
  return spend;
}

export interface Question extends Prompt {
  role: Exclude<Role, "work" | "plan">;
  agent: AgentChoice;
  commit: string;
  timeBoxMs: number;
}

/** Asks a read-only agent about a task's attempt. `use` runs in the transaction that stores the call. */
export async function consult(
  run: ActiveRun,
  task: Task,
  question: Question,
  watch: Watch,
  use: (result: AgentResult) => void,
): Promise<void> {
  const { record } = run;
  const { attempt } = task.snapshot.context;
  const { role, agent, commit } = question;
  const round = nextRound(run.store, { runId: record.id, taskId: task.id, attempt, role });
  const request = {
    ...question,
    id: attemptRequestId(record.id, task.id, attempt),
    round,
    allowance: allowanceFor(run),
    idleTimeoutMs: run.settings.idleTimeoutMs,
    workspace: { ...(await run.tools.workspace(commit)), port: null },
    variables: variablesOf(record.id, task),
    bookkeeping: run.bookkeeping.paths,
  };
  const result = await withoutCredentials(await run.runner.consult(request, watch), run.secrets());
  record.write(() => {
    const { ending, usage } = result;
    recordCall(run, task, { role, round, agent: labelOf(agent), ending, usage });
    use(result);
  });
}
