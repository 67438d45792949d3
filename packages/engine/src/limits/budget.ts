import type { Stop } from "../machines/run-events.ts";
import type { Allowance, Usage } from "../ports/agent.ts";
import type { Budget } from "../ports/settings.ts";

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

export function tokensOf({ inputTokens, cachedTokens, outputTokens }: Usage): number | null {
  const known = [inputTokens, cachedTokens, outputTokens].filter((count) => count !== null);
  return known.length === 0 ? null : known.reduce((sum, count) => sum + count);
}

function overBudget(spent: string, flag: string, cap: number | undefined): Stop {
  return {
    reason: "budget",
    message: `${spent}, and ${flag} is ${cap}.`,
    cure: `The cap counts over the whole run, so give a higher ${flag} to go on.`,
  };
}
