import type { Usage } from "@pawl/engine/ports";

/** One call's share of a session's running total. A total that has shrunk was started anew. */
export function usageSince(before: Usage, total: Usage): Usage {
  const tokens = ["inputTokens", "cachedTokens", "outputTokens"] as const;
  if (tokens.some((key) => (total[key] ?? 0) < (before[key] ?? 0))) return total;
  return eachFigure((key) =>
    total[key] === null ? null : Math.max(0, total[key] - (before[key] ?? 0)),
  );
}

/** A figure stays unknown until one of the two has it. */
export function addUsage(total: Usage, more: Partial<Usage>): Usage {
  return eachFigure((key) =>
    typeof more[key] === "number" ? (total[key] ?? 0) + more[key] : total[key],
  );
}

/** For a program whose count of input tokens includes those that were read from the cache. */
export function withCacheApart(input: number, cached: number, output: number): Usage {
  const inputTokens = Math.max(0, input - cached);
  return { inputTokens, cachedTokens: cached, outputTokens: output, costUsd: null };
}

function eachFigure(of: (key: keyof Usage) => number | null): Usage {
  return {
    inputTokens: of("inputTokens"),
    cachedTokens: of("cachedTokens"),
    outputTokens: of("outputTokens"),
    costUsd: of("costUsd"),
  };
}
