import type { AgentEnding } from "@pawl/engine/ports";
import { httpEnding, lastingRefusal } from "../service-errors.ts";
import type { ResultEvent } from "./events.ts";

interface Retry {
  /** Counts from 1 for each request. */
  attempt: number;
  /** Absent if the API did not answer. */
  status: number | undefined;
}

export const notSignedIn = 41;

/** After an API error it exits with the HTTP status, of which a process keeps the low byte. */
const httpStatuses = [401, 402, 403, 404, 408, 429, 500, 502, 503, 504];

/** Reads only the program's own error text, and only where the exit status says too little. */
export function classify(
  result: ResultEvent,
  lastError: string,
  exitStatus: number,
  apiError: string,
): AgentEnding {
  const said = result.error?.message || lastError || "an error with no description";
  const reason = `Gemini CLI: ${said}`;
  const status = httpStatuses.find((known) => known % 256 === exitStatus);
  const whole = `${said}\n${apiError}`;
  if (status !== undefined) {
    return httpEnding(status, reason, retryTime(said, result.timestamp), whole);
  }
  if (exitStatus === notSignedIn) return { kind: "sign-in", reason };
  const refusal = lastingRefusal(reason, whole);
  if (refusal !== null) return refusal;
  return { kind: /fetch failed|Model stream ended/.test(said) ? "outage" : "failed", reason };
}

function retryTime(said: string, timestamp = ""): number | null {
  const seconds = Number(/Suggested retry after ([\d.]+)s/.exec(said)?.[1]);
  return Math.ceil(Date.parse(timestamp) + seconds * 1000) || null;
}

/** Gemini CLI tells of a retry on stderr alone. */
export function retryIn(line: string): Retry | null {
  const match = /^Attempt (\d+) failed(?:(:)| with (?:status )?(\w{3})\b|\. Retrying)/.exec(line);
  // After its own last attempt it reports the error itself.
  if (match === null || line.endsWith("Max attempts reached")) return null;
  const [, attempt, isQuota, code] = match;
  const status = isQuota ? 429 : Number(code?.replace("xx", "00")) || undefined;
  return { attempt: Number(attempt), status };
}
