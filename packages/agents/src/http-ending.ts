import type { AgentEnding } from "@pawl/engine";

/** What it means for a call that the model's API last answered with this status. */
export function httpEnding(status: number, reason: string, until: number | null): AgentEnding {
  if ([401, 402, 403].includes(status)) return { kind: "sign-in", reason };
  if (status === 429) return { kind: "rate-limit", reason, until };
  return { kind: status === 408 || status >= 500 ? "outage" : "failed", reason };
}
