import type { AgentEnding } from "@pawl/engine";
import { lastingRefusal } from "./lasting-refusal.ts";

/** What a model service means by an HTTP status. `said` is its whole error, if there is more of it. */
export function httpEnding(
  status: number,
  reason: string,
  until: number | null,
  said: string = reason,
): AgentEnding {
  if (status === 408 || (status >= 500 && status < 600)) return { kind: "outage", reason };
  const refusal = lastingRefusal(reason, said);
  if (refusal !== null) return refusal;
  if (status === 401) return { kind: "sign-in", reason };
  // The service knows the key, but refuses to serve its account.
  if (status === 402 || status === 403) return { kind: "cannot-pay", reason };
  if (status === 404) return { kind: "no-model", reason };
  return status === 429 ? { kind: "rate-limit", reason, until } : { kind: "failed", reason };
}

/** Retry-After is a number of seconds, or a date. */
export function retryTime(retryAfter: string | undefined, now: number): number | null {
  if (!retryAfter) return null;
  const seconds = Number(retryAfter);
  const time = Number.isNaN(seconds) ? Date.parse(retryAfter) : now + Math.ceil(seconds * 1000);
  return Number.isFinite(time) ? time : null;
}

/** Completes "The API …". */
export function howItAnswered(status: number | undefined): string {
  return status === undefined ? "did not answer" : `answered HTTP ${status}`;
}
