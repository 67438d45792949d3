import type { AgentEnding } from "@pawl/engine";
import { httpEnding } from "../http-ending.ts";
import { lastingRefusal } from "../lasting-refusal.ts";
import type { SessionError } from "./events.ts";

/** `isUnreachable`: the last request failed in transport, which the error itself does not say. */
export function classify(
  { errorType, errorCode, message, statusCode }: SessionError,
  isUnreachable: boolean,
): AgentEnding {
  const reason = `GitHub Copilot CLI: ${message || errorType || "an error with no description"}`;
  const said = `${errorCode ?? ""} ${reason}`;
  if (errorType === "rate_limit" || errorCode === "session_quota_exceeded") {
    return httpEnding(429, reason, null, said);
  }
  if (errorType === "authentication") return httpEnding(401, reason, null, said);
  // A quota lasts a month, so it is not waited for like a rate limit.
  if (errorType === "authorization" || errorType === "quota") {
    return httpEnding(403, reason, null, said);
  }
  if (statusCode !== undefined) return httpEnding(statusCode, reason, null, said);
  const refusal = lastingRefusal(reason, said);
  if (refusal !== null) return refusal;
  return { kind: isUnreachable ? "outage" : "failed", reason };
}
