import type { AgentEnding } from "@pawl/engine/ports";
import { APICallError } from "ai";
import { z } from "zod";
import { lenient, text } from "../fields.ts";
import { parseJson } from "../parse-json.ts";
import { httpEnding, retryTime } from "../service-errors.ts";

/** The vendors' error objects, laid over each other. */
const vendorError = z
  .object({
    message: text,
    type: text,
    code: lenient(z.union([z.string(), z.number()])),
    details: z.array(z.object({ retryDelay: text })).catch([]),
  })
  .catch({ details: [] });
type VendorError = z.infer<typeof vendorError>;

/** An error in the middle of a stream has a name in place of a status. */
const statusByName: Record<string, number> = {
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  model_not_found: 404,
  insufficient_quota: 429,
  invalid_request_error: 400,
  context_length_exceeded: 400,
  rate_limit_error: 429,
  rate_limit_exceeded: 429,
};

/** How a request's failure ends the call. */
export function classify(error: unknown, now: number): AgentEnding {
  if (APICallError.isInstance(error)) return ofResponse(error, now);
  if (error instanceof Error) {
    return { kind: isBrokenStream(error) ? "outage" : "failed", reason: error.message };
  }

  const said = errorIn(error);
  const whole = JSON.stringify(error);
  return httpEnding(statusOf(said) ?? 500, said.message ?? whole, null, whole);
}

/** When the server asks to be tried again, if it says. */
export function retryTimeOf(error: unknown, now: number): number | null {
  if (!APICallError.isInstance(error)) return null;
  const { details } = errorIn(parseJson(error.responseBody));
  const delay = details.find(({ retryDelay }) => retryDelay)?.retryDelay?.replace(/s$/, "");
  return retryTime(error.responseHeaders?.["retry-after"] ?? delay, now);
}

function ofResponse(error: APICallError, now: number): AgentEnding {
  const { statusCode, message, url, responseBody } = error;
  const { host, pathname } = new URL(url);
  // No answer at all, or a good one that broke off.
  if (statusCode === undefined || statusCode < 300) {
    return { kind: "outage", reason: `${host}: ${message}` };
  }
  // The SDK makes a 500 of almost any error that comes first in a stream.
  const isStream = error.responseHeaders?.["content-type"]?.includes("event-stream");
  const status = (isStream ? statusOf(errorIn(parseJson(responseBody))) : undefined) ?? statusCode;
  const cure = status === 404 ? ` (${pathname}). Check --model and the base URL` : "";
  const reason = `${host} answered ${status}: ${message}${cure}`;
  return httpEnding(status, reason, retryTimeOf(error, now), responseBody);
}

function statusOf({ code, type = "" }: VendorError): number | undefined {
  return typeof code === "number" ? code : (statusByName[code ?? ""] ?? statusByName[type]);
}

function isBrokenStream({ name, message }: Error): boolean {
  const ofSdk = ["AI_InvalidResponseDataError", "AI_JSONParseError", "AI_NoOutputGeneratedError"];
  return ofSdk.includes(name) || (name === "TypeError" && message === "terminated");
}

function errorIn(body: unknown): VendorError {
  const isWrapped = typeof body === "object" && body !== null && "error" in body;
  return vendorError.parse(isWrapped ? body.error : body);
}
