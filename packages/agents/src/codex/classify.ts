import type { AgentEnding } from "@pawl/engine";
import { wordedEnding, type Wordings } from "../worded-ending.ts";
import { resetTime } from "./reset-time.ts";

const wordings: Wordings = {
  signIn:
    /status:? 401\b|^Quota exceeded|^Missing environment variable|^Your access token could not be refreshed|^To use Codex with your ChatGPT plan/,
  rateLimit: /status:? 429\b|hit your usage limit|rate limit (reached|exceeded)/i,
  outage:
    /status:? (408|5\d\d)\b|high demand|at capacity|stream disconnected|Connection failed|request timed out/,
};

/** Codex gives no error codes, so this goes by the wording of its own errors, never the model's. */
export function classify(error: string, now: number): AgentEnding {
  const known = wordedEnding("Codex", error, wordings, resetTime(error, now));
  return known ?? { kind: "failed", reason: `Codex: ${error}` };
}
