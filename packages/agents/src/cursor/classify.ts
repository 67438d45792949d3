import type { AgentEnding } from "@pawl/engine";

// The words in brackets are the status codes of its protocol.
const signIn = /Authentication required|API key is invalid|\[unauthenticated\]/i;
const rateLimit = /hit your usage limit|rate limit|\[resource_exhausted\]/i;
const outage =
  /\[(unavailable|deadline_exceeded)\]|Connection (lost|stalled|failed)|ECONN|ENOTFOUND/i;

/** What one of Cursor's own errors means, or null if it is none that Pawl knows. */
export function classify(error: string): AgentEnding | null {
  const reason = `Cursor: ${error}`;
  if (signIn.test(error)) return { kind: "sign-in", reason };
  if (rateLimit.test(error)) return { kind: "rate-limit", reason, until: null };
  return outage.test(error) ? { kind: "outage", reason } : null;
}
