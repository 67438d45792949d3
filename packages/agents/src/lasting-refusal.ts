import type { AgentEnding } from "@pawl/engine";

// The HTTP status does not tell these apart. An empty account is 400 at Anthropic, 429 at OpenAI
// and Google, and 402 elsewhere, and some programs pass on only the message. So the services' error
// codes are tried first, and then the wording of those that have no code.

const accountCode =
  /\b(insufficient_quota|billing_(error|hard_limit_reached|not_active|not_configured)|deactivated_workspace|BILLING_DISABLED)\b/;
const accountWords =
  /credit balance is too low|reached your specified [\w ]*usage limits|out of (credits|extra usage)|credits are depleted|insufficient (credit|balance|funds)|\b(hit|reached|exceeded) [\w ]*spend(ing)? (cap|limit)|payment required|unpaid invoice/i;

/** Google answers a bad key with 400. */
const badKey = /\bAPI_KEY_INVALID\b|API key not valid/;

const modelCode = /\b(model_not_(found|supported)|\w*ModelNotFoundError)\b/;
const modelWords =
  /\bmodel(s\/\S+|:? \S+)? (does not exist|(is )?not (found|supported|available))|(unknown|invalid|not a valid|access to|cannot use this) model\b/i;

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
