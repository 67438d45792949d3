import type { AgentEnding } from "@pawl/engine/ports";

// The HTTP status does not identify a lasting refusal. An empty account is 400 at Anthropic, 429 at
// OpenAI and Google, and 402 elsewhere, and some programs pass on only the message. So the
// services' error codes are tried first, and then the wording of those that have no code.
const accountCode =
  /\b(insufficient_quota|billing_(error|hard_limit_reached|not_active|not_configured)|deactivated_workspace|BILLING_DISABLED)\b/;
const accountWords =
  /credit balance is too low|reached your specified [\w ]*usage limits|out of (credits|extra usage)|credits are depleted|insufficient (credit|balance|funds)|\b(hit|reached|exceeded) [\w ]*spend(ing)? (cap|limit)|payment required|unpaid invoice/i;

/** Google answers a bad key with 400. */
const badKey = /\bAPI_KEY_INVALID\b|API key not valid/;

const modelCode = /\b(model_not_(found|supported)|\w*ModelNotFoundError)\b/;
const modelWords =
  /\bmodel(s\/\S+|:? \S+)? (does not exist|(is )?not (found|supported|available))|(unknown|invalid|not a valid|access to|cannot use this) model\b/i;

/** How a program that gives no error codes words each trouble that costs no attempt. */
export interface Wordings {
  signIn: RegExp;
  cannotPay?: RegExp;
  rateLimit: RegExp;
  outage: RegExp;
}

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

/** Null for an error that matches no wording. Give it the program's own words, never the model's. */
export function wordedEnding(
  title: string,
  error: string,
  { signIn, cannotPay, rateLimit, outage }: Wordings,
  until: number | null = null,
): AgentEnding | null {
  const reason = `${title}: ${error}`;
  // In an outage, "the model is not available" means for now.
  const refusal = outage.test(error) ? null : lastingRefusal(reason, error);
  if (refusal !== null) return refusal;
  if (signIn.test(error)) return { kind: "sign-in", reason };
  if (cannotPay?.test(error)) return { kind: "cannot-pay", reason };
  if (rateLimit.test(error)) return { kind: "rate-limit", reason, until };
  return outage.test(error) ? { kind: "outage", reason } : null;
}

/**
 * The ending for a refusal that neither another attempt nor a wait would cure, or else null. `said`
 * is the service's or the program's own error, with any codes in it, and never the model's words.
 */
export function lastingRefusal(reason: string, said: string): AgentEnding | null {
  if (badKey.test(said)) return { kind: "sign-in", reason };
  if (accountCode.test(said)) return { kind: "cannot-pay", reason };
  if (modelCode.test(said)) return { kind: "no-model", reason };
  if (accountWords.test(said)) return { kind: "cannot-pay", reason };
  return modelWords.test(said) ? { kind: "no-model", reason } : null;
}
