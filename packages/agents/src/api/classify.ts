import type { AgentEnding } from "@pawl/engine";
import { APICallError, RetryError } from "ai";
import { z } from "zod";
import { lenient, text } from "../fields.ts";
import { httpEnding, retryTime } from "../http-ending.ts";
import { parseJson } from "../parse-json.ts";

/** The vendors' error objects, laid over each other. */
const vendorError = z
  .object({
    message: text,
    type: text,
    code: lenient(z.union([z.string(), z.number()])),
    details: z.array(z.object({ reason: text, retryDelay: text })).catch([]),
  })
  .catch({ details: [] });
type VendorError = z.infer<typeof vendorError>;

/** An error in the middle of a stream has a name in place of a status. */
const statusByName: Record<string, number> = {
  authentication_error: 401,
  permission_error: 403,
  invalid_request_error: 400,
  context_length_exceeded: 400,
  rate_limit_error: 429,
  rate_limit_exceeded: 429,
};

/** How a request's failure ends the call. */
export function classify(thrown: unknown, now: number): AgentEnding {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  if (APICallError.isInstance(error)) return ofResponse(error, now);
  if (error instanceof Error) {
    return { kind: isBrokenStream(error) ? "outage" : "failed", reason: error.message };
  }

  const said = errorIn(error);
  const status =
    typeof said.code === "number"
      ? said.code
      : (statusByName[said.code ?? ""] ?? statusByName[said.type ?? ""] ?? 500);
  const reason = said.message ?? JSON.stringify(error);
  return httpEnding(isAccountProblem(said) ? 401 : status, reason, null);
}

function ofResponse(error: APICallError, now: number): AgentEnding {
  const { statusCode: status, message, url, responseHeaders, responseBody } = error;
  const { host, pathname } = new URL(url);
  // No answer at all, or a good one that broke off.
  if (status === undefined || status < 300)
    return { kind: "outage", reason: `${host}: ${message}` };

  const reason = `${host} answered ${status}: ${message}`;
  if (status === 404) {
    // No attempt would fare better.
    return { kind: "missing", reason: `${reason} (${pathname}). Check --model and the base URL` };
  }
  const said = errorIn(parseJson(responseBody));
  const delay = said.details.find(({ retryDelay }) => retryDelay)?.retryDelay?.replace(/s$/, "");
  const until = retryTime(responseHeaders?.["retry-after"] ?? delay, now);
  return httpEnding(isAccountProblem(said) ? 401 : status, reason, until);
}

/** Google refuses a bad key with 400. An empty account is 429 at OpenAI and 400 at Anthropic. */
function isAccountProblem({ code, message = "", details }: VendorError): boolean {
  return (
    details.some(({ reason }) => reason === "API_KEY_INVALID") ||
    code === "insufficient_quota" ||
    message.startsWith("Your credit balance is too low")
  );
}

function isBrokenStream({ name, message }: Error): boolean {
  const ofSdk = ["AI_InvalidResponseDataError", "AI_JSONParseError", "AI_NoOutputGeneratedError"];
  return ofSdk.includes(name) || (name === "TypeError" && message === "terminated");
}

function errorIn(body: unknown): VendorError {
  const isWrapped = typeof body === "object" && body !== null && "error" in body;
  return vendorError.parse(isWrapped ? body.error : body);
}
