import type { AgentEnding } from "../ports/agent.ts";
import type { Wait } from "../store/stored.ts";

const firstBackoffMs = 5000;
const longestBackoffMs = 15 * 60_000;
/** No plan's window is longer than a week, so a later reset time is a misreading. */
const longestWaitMs = 8 * 24 * 3_600_000;

/** An agent's wait after one of its calls has ended. */
export function waitAfter(
  agent: string,
  ending: AgentEnding,
  before: Wait | null,
  now: number,
): Wait | null {
  // A call that succeeds may have begun before the limit was reached, so it does not end a wait.
  const standing = before !== null && before.until > now ? before : null;
  if (ending.kind === "finished") return standing;
  if (ending.kind !== "rate-limit" && ending.kind !== "outage") return before;

  const strikes = standing?.strikes ?? (before?.strikes ?? 0) + 1;
  const backoff = now + Math.min(firstBackoffMs * 2 ** (strikes - 1), longestBackoffMs);
  const reset = ending.kind === "rate-limit" ? (ending.until ?? 0) : 0;
  const isCredible = reset > now && reset < now + longestWaitMs;
  const until = isCredible ? reset : (standing?.until ?? backoff);
  return { agent, reason: ending.kind, message: ending.reason, until, strikes };
}
