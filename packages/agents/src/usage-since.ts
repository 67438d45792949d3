import type { Usage } from "@pawl/engine";

/** One call's share of a session's running total. A total that has shrunk was started anew. */
export function usageSince(before: Usage, total: Usage): Usage {
  const tokens = ["inputTokens", "cachedTokens", "outputTokens"] as const;
  if (tokens.some((key) => (total[key] ?? 0) < (before[key] ?? 0))) return total;
  const since = (key: keyof Usage): number | null =>
    total[key] === null ? null : Math.max(0, total[key] - (before[key] ?? 0));
  return {
    inputTokens: since("inputTokens"),
    cachedTokens: since("cachedTokens"),
    outputTokens: since("outputTokens"),
    costUsd: since("costUsd"),
  };
}
