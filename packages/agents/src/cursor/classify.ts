import type { AgentEnding } from "@pawl/engine";
import { wordedEnding, type Wordings } from "../worded-ending.ts";

// The words in brackets are the status codes of its protocol.
const wordings: Wordings = {
  signIn: /Authentication required|API key is invalid|\[unauthenticated\]/i,
  rateLimit: /hit your usage limit|rate limit|\[resource_exhausted\]/i,
  outage: /\[(unavailable|deadline_exceeded)\]|Connection (lost|stalled|failed)|ECONN|ENOTFOUND/i,
};

/** What one of Cursor's own errors means, or null if it is none that Pawl knows. */
export function classify(error: string): AgentEnding | null {
  return wordedEnding("Cursor", error, wordings);
}
