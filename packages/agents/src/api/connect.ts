import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { Environment } from "@pawl/process";
import type { LanguageModel } from "ai";
import { EnvHttpProxyAgent, fetch } from "undici";
import { addressOf, isCompatibleServer, keyOf, type Model } from "./vendors.ts";

export function connect({ prefix, vendor, name }: Model, env: Environment): LanguageModel {
  const address = addressOf(vendor, env);
  if (address === null) throw new Error(`${vendor.addressVariable} is not a web address`);
  const settings = { baseURL: address.href, apiKey: keyOf(vendor, env) ?? "", fetch: newFetch() };

  if (prefix === "google") return createGoogleGenerativeAI(settings)(name);
  if (prefix === "anthropic") return createAnthropic(settings)(name);
  // Some of OpenAI's own models speak only Responses, and most other servers only Chat Completions.
  return prefix === "openai" && isCompatibleServer(vendor, address)
    ? createOpenAICompatible({ ...settings, name: "compatible", includeUsage: true })(name)
    : createOpenAI(settings).responses(name);
}

/**
 * Node's own `fetch` ignores HTTPS_PROXY, which is the only way out of the sandbox. It also gives
 * up on a slow model after five minutes, which is for the idle timeout to decide.
 */
function newFetch(): typeof globalThis.fetch {
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: 0, bodyTimeout: 0 });
  const proxied: typeof fetch = (input, init) => fetch(input, { ...init, dispatcher });
  return proxied as unknown as typeof globalThis.fetch;
}
