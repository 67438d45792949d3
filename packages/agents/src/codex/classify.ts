import type { AgentEnding } from "@pawl/engine";
import { resetTime } from "./reset-time.ts";

const signIn =
  /status:? 401\b|^Quota exceeded|^Missing environment variable|^Your access token could not be refreshed|^To use Codex with your ChatGPT plan/;
const rateLimit = /status:? 429\b|hit your usage limit|rate limit (reached|exceeded)/i;
const outage =
  /status:? (408|5\d\d)\b|high demand|at capacity|stream disconnected|Connection failed|request timed out/;

/** Codex gives no error codes, so this goes by the wording of its own errors, never the model's. */
export function classify(error: string, now: number): AgentEnding {
  const reason = `Codex: ${error}`;
  if (signIn.test(error)) return { kind: "sign-in", reason };
  if (rateLimit.test(error)) return { kind: "rate-limit", reason, until: resetTime(error, now) };
  return { kind: outage.test(error) ? "outage" : "failed", reason };
}
