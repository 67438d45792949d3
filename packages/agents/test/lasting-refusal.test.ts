import { expect, test } from "vitest";
import { httpEnding } from "../src/service-errors.ts";

test.each([
  [400, "Your credit balance is too low to access the Anthropic API.", "cannot-pay"],
  [400, "You have reached your specified workspace API usage limits.", "cannot-pay"],
  [429, "Your project has exceeded its monthly spending cap.", "cannot-pay"],
  [429, '{"code":"insufficient_quota"}', "cannot-pay"],
  [403, "Your subscription has ended.", "cannot-pay"],
  [403, "Project p does not have access to model m", "no-model"],
  [400, "The 'm' model is not supported when using Codex with a ChatGPT account.", "no-model"],
  [400, "m is not a valid model ID", "no-model"],
  [400, "API key not valid. Please pass a valid API key.", "sign-in"],
  [404, "model: m", "no-model"],
  [
    429,
    "You exceeded your current quota, please check your plan and billing details.",
    "rate-limit",
  ],
  [429, "Rate limit reached for model m. Add a payment method to raise it.", "rate-limit"],
  [503, "The model is not available. Try again later.", "outage"],
  [400, "The parameter 'temperature' is not supported with this model.", "failed"],
  [400, "Your input exceeds the context window of this model.", "failed"],
])("%i with %j ends as %s", (status, said, kind) => {
  expect(httpEnding(status, said, null).kind).toBe(kind);
});
