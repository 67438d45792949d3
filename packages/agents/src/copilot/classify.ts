import type { AgentEnding } from "@pawl/engine";
import { httpEnding } from "../http-ending.ts";
import type { SessionError } from "./events.ts";

/** `isUnreachable`: the last request failed in transport, which the error itself does not say. */
export function classify(
  { errorType, message, statusCode }: SessionError,
  isUnreachable: boolean,
): AgentEnding {
  const reason = `GitHub Copilot CLI: ${message || errorType || "an error with no description"}`;
  if (errorType === "authentication" || errorType === "authorization") {
    return { kind: "sign-in", reason };
  }
  if (errorType === "rate_limit" || errorType === "quota") {
    return { kind: "rate-limit", reason, until: null };
  }
  if (statusCode !== undefined) return httpEnding(statusCode, reason, null);
  return { kind: isUnreachable ? "outage" : "failed", reason };
}
