import { APICallError } from "ai";
import type { Model } from "./vendors.ts";

const usual = 32_768;
const least = 4096;

/**
 * Only Anthropic's protocol requires a limit, and the SDK uses 4,096 for any model that is not a
 * Claude. Undefined leaves the limit to the SDK or the server, which know the model's own.
 */
export function outputLimitOf({ prefix, name }: Model): number | undefined {
  return prefix === "anthropic" && !name.includes("claude-") ? usual : undefined;
}

/** A lower limit to try if the server refused this one, or else null. */
export function lowerLimit(error: unknown, limit: number | undefined): number | null {
  if (!APICallError.isInstance(error) || ![400, 422].includes(error.statusCode ?? 0)) return null;
  if (!error.responseBody?.includes("max_tokens")) return null;
  if (limit === undefined) return usual;
  return limit > least ? limit / 2 : null;
}
