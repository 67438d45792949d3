import type { Usage } from "@pawl/engine";
import type { Step } from "./events.ts";

/** The usage with one more step. A step that was cut short has only zeros, and tells nothing. */
export function withStep(usage: Usage, { tokens, cost }: Step): Usage {
  if (tokens === undefined) return usage;
  const input = tokens.input + tokens.cache.write;
  const output = tokens.output + tokens.reasoning;
  if (input + tokens.cache.read + output === 0) return usage;

  const costSoFar = usage.inputTokens === null ? 0 : usage.costUsd;
  return {
    inputTokens: (usage.inputTokens ?? 0) + input,
    cachedTokens: (usage.cachedTokens ?? 0) + tokens.cache.read,
    outputTokens: (usage.outputTokens ?? 0) + output,
    // It gives 0 for a model that it has no price for.
    costUsd: costSoFar === null || cost === 0 ? null : costSoFar + cost,
  };
}
