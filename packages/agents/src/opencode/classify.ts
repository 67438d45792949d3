import type { AgentEnding } from "@pawl/engine";
import { httpEnding, retryTime } from "../http-ending.ts";
import type { ErrorEvent } from "./events.ts";

export function classify({ error: { name, data }, timestamp }: ErrorEvent): AgentEnding {
  const reason = `OpenCode: ${data?.message || name || "an error with no description"}`;
  if (name === "ProviderAuthError") return { kind: "sign-in", reason };
  if (data?.statusCode === undefined) {
    return { kind: data?.isRetryable ? "outage" : "failed", reason };
  }
  const until = retryTime(data.responseHeaders?.["retry-after"], timestamp ?? Number.NaN);
  return httpEnding(data.statusCode, reason, until);
}
