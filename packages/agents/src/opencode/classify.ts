import type { AgentEnding } from "@pawl/engine";
import { httpEnding } from "../http-ending.ts";
import type { ErrorEvent } from "./events.ts";

export function classify({ error: { name, data }, timestamp }: ErrorEvent): AgentEnding {
  const reason = `OpenCode: ${data?.message || name || "an error with no description"}`;
  if (name === "ProviderAuthError") return { kind: "sign-in", reason };
  if (data?.statusCode === undefined) {
    return { kind: data?.isRetryable ? "outage" : "failed", reason };
  }
  const until = retryTime(data.responseHeaders?.["retry-after"], timestamp);
  return httpEnding(data.statusCode, reason, until);
}

/** The header holds seconds or a date. */
function retryTime(header = "", now = Number.NaN): number | null {
  return (/^\d+$/.test(header) ? now + Number(header) * 1000 : Date.parse(header)) || null;
}
