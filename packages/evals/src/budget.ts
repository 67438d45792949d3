import type { Halt } from "./progress.ts";
import type { EvalState, TrialRecord } from "./record.ts";

/** The total that the eval's cap allows one trial's run to spend, or the planner if there is no `entry`. */
export function allowance(
  maxCost: number | undefined,
  state: EvalState,
  entry?: TrialRecord,
): number | undefined {
  return maxCost === undefined ? undefined : maxCost - spent(state) + (entry?.usage?.costUsd ?? 0);
}

export function budgetHalt(maxCost: number | undefined, state: EvalState): Halt | null {
  // A sum of dollars in floating point may fall a hair short.
  if (maxCost === undefined || maxCost - spent(state) >= 1e-9) return null;
  return {
    result: "stopped",
    message: `The eval has cost $${spent(state).toFixed(2)}, and --max-cost is ${maxCost}.`,
    cure: "The cap counts over the whole eval, so give a higher --max-cost to go on.",
  };
}

function spent({ planning, trials }: EvalState): number {
  const usages = [...planning, ...trials.map((trial) => trial.usage)];
  return usages.reduce((sum, usage) => sum + (usage?.costUsd ?? 0), 0);
}
