import type { Stop } from "../machines/run-events.ts";
import { tokensOf, type Allowance, type Usage } from "../ports/agent.ts";
import type { Budget, HostLimits } from "../ports/settings.ts";
import { usageSince } from "../store/calls.ts";
import { findServer } from "../store/servers.ts";
import type { Store } from "../store/store.ts";

export function allowanceOf({ maxCost, maxTokens }: Budget, spent: Usage): Allowance {
  return {
    costUsd: maxCost === undefined ? null : Math.max(0, maxCost - (spent.costUsd ?? 0)),
    tokens: maxTokens === undefined ? null : Math.max(0, maxTokens - (tokensOf(spent) ?? 0)),
  };
}

/** Why no further attempt may start, if the budget is the reason. */
export function stopForBudget(budget: Budget, spent: Usage, elapsedMs: number): Stop | null {
  const { maxCost, maxTokens, maxDurationMs = Infinity } = budget;
  const left = allowanceOf(budget, spent);
  // A sum of dollars in floating point may fall a hair short.
  if (left.costUsd !== null && left.costUsd < 1e-9)
    return overBudget(`The run has cost $${spent.costUsd?.toFixed(2)}`, "--max-cost", maxCost);
  if (left.tokens === 0)
    return overBudget(`The run has used ${tokensOf(spent)} tokens`, "--max-tokens", maxTokens);
  if (elapsedMs < maxDurationMs) return null;
  return { reason: "budget", message: "The time that --max-duration allows is up." };
}

/** The cap against which a call's usage cannot be counted. */
export function unmeasuredCap({ maxCost, maxTokens }: Budget, usage: Usage): string | null {
  if (maxCost !== undefined && usage.costUsd === null) return "--max-cost";
  return maxTokens !== undefined && tokensOf(usage) === null ? "--max-tokens" : null;
}

function overBudget(spent: string, flag: string, cap: number | undefined): Stop {
  return {
    reason: "budget",
    message: `${spent}, and ${flag} is ${cap}.`,
    cure: `The cap counts over the whole run, so give a higher ${flag} to go on.`,
  };
}

const dayMs = 24 * 3_600_000;

/** If there is a server, its limits apply to every process, so that all count against the same numbers. */
export function limitsNow(store: Store, configured: HostLimits): HostLimits {
  return findServer(store)?.limits ?? configured;
}

export function costToday(store: Store, now: number): number {
  return usageSince(store, now - (now % dayMs)).costUsd ?? 0;
}

/** Set if the day's money is spent. */
export function dailyCapReached(
  store: Store,
  configured: HostLimits,
  now: number,
): { message: string; until: number } | null {
  const { dailyCost } = limitsNow(store, configured);
  const spent = dailyCost === undefined ? 0 : costToday(store, now);
  // A sum of dollars in floating point may fall a hair short.
  if (spent + 1e-9 < (dailyCost ?? Infinity)) return null;
  const message = `The host has spent $${spent.toFixed(2)} today, and its daily cap is $${dailyCost}.`;
  return { message, until: now - (now % dayMs) + dayMs };
}
