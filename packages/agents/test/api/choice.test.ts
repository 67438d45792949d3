import { expect, test } from "vitest";
import { addressOf, vendors } from "../../src/api/vendors.ts";
import { agentFor } from "../../src/index.ts";

const api = (model?: string, args: string[] = []) =>
  agentFor({ kind: "provider", name: "api", model, args });

test.each([undefined, "sonnet", "acme/m", "google/", "constructor/m"])(
  "the model %s is refused",
  async (model) => {
    const error = { kind: "usage", cure: expect.stringContaining("google/NAME") };
    await expect(api(model).assertInstalled({})).rejects.toMatchObject(error);
  },
);

test("arguments are refused rather than ignored", async () => {
  await expect(api("google/m", ["-x"]).assertInstalled({})).rejects.toThrow("no arguments");
});

test.each([
  ["google/m", { GEMINI_API_KEY: "" }, "GOOGLE_API_KEY"],
  ["anthropic/m", { OPENAI_API_KEY: "dummy" }, "ANTHROPIC_API_KEY"],
  ["openai/m", { OPENAI_BASE_URL: "https://api.openai.com/v1" }, "OPENAI_API_KEY"],
  ["openai/m", { OPENAI_BASE_URL: "localhost:11434" }, "http://"],
])("%s with %j is refused", async (model, env, cure) => {
  const error = { kind: "environment", cure: expect.stringContaining(cure) };
  await expect(api(model).assertInstalled(env)).rejects.toMatchObject(error);
});

test.each([
  ["google/m", { GOOGLE_GENERATIVE_AI_API_KEY: "dummy" }],
  ["openai/m", { OPENAI_BASE_URL: "http://localhost:11434" }],
])("%s with %j will do", async (model, env) => {
  await expect(api(model).assertInstalled(env)).resolves.toBeUndefined();
});

test.each([
  ["google", "", "/v1beta"],
  ["google", "/v1/", "/v1"],
  ["anthropic", "/v1/team/anthropic", "/v1/team/anthropic/v1"],
  ["openai", "/", "/v1"],
  ["openai", "/v1beta/openai/", "/v1beta/openai"],
] as const)("at %s, the path %j becomes %s", (name, given, path) => {
  const env = { [vendors[name].addressVariable]: `http://localhost${given}` };
  expect(addressOf(vendors[name], env)?.pathname).toBe(path);
});

test("it needs only its own vendor", () => {
  const { traits } = api("anthropic/m");
  expect(traits.billingVariables).toEqual(["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"]);
  expect(traits.needs({}).domains).toEqual(["api.anthropic.com"]);
});
