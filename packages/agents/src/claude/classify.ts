import type { AgentEnding } from "@pawl/engine/ports";
import { httpEnding } from "../service-errors.ts";
import type { ResultEvent } from "./events.ts";

/** What the events before a result said. */
export interface EarlierEvents {
  /** The class of the API error that ended the turn. */
  apiError: string | undefined;
  /** In epoch milliseconds. */
  limitResetsAt: number | null;
}

/** Uses only structured fields, since the text may be the model's own and mention any error. */
export function classify(
  result: ResultEvent,
  { apiError, limitResetsAt }: EarlierEvents,
): AgentEnding {
  // The subtype alone does not tell: it stays "success" after an API error.
  if (!result.is_error && !result.subtype?.startsWith("error")) return { kind: "finished" };
  if (result.subtype === "error_max_budget_usd") return { kind: "budget" };

  const said = result.result || result.errors?.join("\n") || "an error with no description";
  const reason = `Claude Code: ${said}`;
  const status = result.api_error_status ?? 0;
  if (apiError === "model_not_found") return { kind: "no-model", reason };
  if (apiError === "billing_error") return { kind: "cannot-pay", reason };
  if (apiError === "server_error") return { kind: "outage", reason };
  if (status === 429 || apiError === "rate_limit")
    return { kind: "rate-limit", reason, until: limitResetsAt };
  // With a status the text is the service's, and only that tells a spend limit from any other 400.
  if (status !== 0) return httpEnding(status, reason, null);
  return { kind: apiError === "authentication_failed" ? "sign-in" : "failed", reason };
}
