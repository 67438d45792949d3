import type { Usage } from "@pawl/engine";
import { z } from "zod";

const count = z.number().nonnegative();
/** Not yet a stable part of the protocol, so the SDK does not check it. */
const withUsage = z.object({
  usage: z.object({
    inputTokens: count,
    outputTokens: count,
    totalTokens: count,
    cachedReadTokens: count.nullish(),
    cachedWriteTokens: count.nullish(),
  }),
});

/** The tokens in the response to a prompt, if it has any. */
export function tokensIn(response: unknown): Omit<Usage, "costUsd"> | null {
  const usage = withUsage.safeParse(response).data?.usage;
  if (usage === undefined) return null;
  const { inputTokens, outputTokens, totalTokens } = usage;
  const [read, written] = [usage.cachedReadTokens ?? 0, usage.cachedWriteTokens ?? 0];
  // Agents differ on whether their input includes the cache. Their total tells which.
  const isApart = inputTokens < read || totalTokens >= inputTokens + outputTokens + read + written;
  return {
    inputTokens: isApart ? inputTokens + written : inputTokens - read,
    cachedTokens: usage.cachedReadTokens ?? null,
    outputTokens,
  };
}
