import type { AgentEnding } from "@pawl/engine";

const signIn =
  /No API key|Invalid or missing API key|amp login|Unauthorized|Out of credits|Insufficient credit/i;
const rateLimit = /rate.?limit|Too Many Requests|usage limit/i;
const outage = /overloaded|Service Unavailable|Unable to connect|Network error|ECONN|ENOTFOUND/i;

/** What one of Amp's own errors means, or null if it is none that Pawl knows. */
export function classify(error: string): AgentEnding | null {
  const reason = `Amp: ${error}`;
  if (signIn.test(error)) return { kind: "sign-in", reason };
  if (rateLimit.test(error)) return { kind: "rate-limit", reason, until: null };
  return outage.test(error) ? { kind: "outage", reason } : null;
}
