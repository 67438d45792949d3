import { PawlError } from "@pawl/errors";
import type { Repository } from "@pawl/git";
import { awaitAgent, makesUnusable, UnusableAgents } from "../limits/availability.ts";
import { allowanceOf, dailyCapReached, stopForBudget } from "../limits/budget.ts";
import { enterCall } from "../limits/ledger.ts";
import { SlottedRunner } from "../limits/slotted-runner.ts";
import { interruptedCall, labelOf, type AgentResult } from "../ports/agent.ts";
import { variablesOf } from "../ports/request-ids.ts";
import type { Prompt, Runner, Watch } from "../ports/runner.ts";
import type { RunSettings } from "../ports/settings.ts";
import { totalUsage } from "../store/calls.ts";
import type { Persistence } from "../store/record.ts";
import type { Wait } from "../store/stored.ts";

/** Puts questions to a fresh, read-only agent, and waits out its limits and outages. */
export interface Planner {
  consult(prompt: Prompt, tryNumber: number): Promise<AgentResult>;
  /** An answer was refused, and another try follows. */
  onRejected?: (problem: string) => void;
}

export class OverBudget extends PawlError {}

interface Parts extends Pick<Persistence, "store" | "clock">, Pick<Planner, "onRejected"> {
  repository: Repository;
  settings: RunSettings;
  runner: Runner;
  watch: Watch;
  onWait?: (wait: Wait) => void;
}

/** `id` names its logs and its calls. They are charged to `runId`, if it plans for a run. */
export function openPlanner(parts: Parts, commit: string, id: string, runId?: string): Planner {
  const { store, clock, settings, watch, onWait = () => {}, onRejected } = parts;
  const capped = dailyCapReached(store, settings.hostLimits, clock());
  if (capped)
    throw new PawlError(
      "environment",
      capped.message,
      "Try again after midnight UTC, or raise the cap.",
    );
  const runner = new SlottedRunner(parts.runner, store, parts.repository, settings);
  const choices = settings.agentsFor("plan");
  const unusable = new UnusableAgents();
  const listener = { onWait, givesUp: () => watch.signal.aborted };

  async function consult(prompt: Prompt, attempt: number, round = 1): Promise<AgentResult> {
    const spent = totalUsage(store, runId ?? id);
    const stop = stopForBudget(settings.budget, spent, 0);
    if (stop) throw new OverBudget("environment", stop.message ?? "", stop.cure ?? "");
    const agent = await awaitAgent(parts, unusable.others(choices, clock()) ?? choices, listener);
    if (agent === null) return interruptedCall;
    const { timeBoxMs, idleTimeoutMs, keep, sandbox } = settings;
    const request = {
      id: `${id}/${attempt}`,
      role: "plan" as const,
      round,
      commit,
      ...prompt,
      agent,
      timeBoxMs,
      idleTimeoutMs,
      allowance: allowanceOf(settings.budget, spent),
      workspace: { setup: [], keep, copy: [], port: null, env: settings.env, sandbox },
      variables: variablesOf(id, "", attempt),
    };
    const result = await runner.consult(request, watch);
    const { ending, usage } = result;
    const key = { runId: runId ?? id, taskId: runId ? id : "", attempt, role: request.role, round };
    enterCall(store, settings.prices, { ...key, agent: labelOf(agent), ending, usage }, clock());
    const waits = ending.kind === "rate-limit" || ending.kind === "outage";
    unusable.note(labelOf(agent), ending, clock());
    const fallsBack = makesUnusable(ending) && unusable.others(choices, clock()) !== null;
    return waits || fallsBack ? consult(prompt, attempt, round + 1) : result;
  }

  return { consult, onRejected };
}
