import path from "node:path";
import type { Environment } from "@pawl/process";
import { hostsIn, inHome } from "../needs.ts";
import type { Provider } from "../provider.ts";
import { hasOption, unlessGiven } from "../user-args.ts";
import { autoOptions, readOnlyArgs, readOnlyEnvironment } from "./read-only.ts";
import { OpenCodeReader } from "./reader.ts";

const baseUrls = ["ANTHROPIC_BASE_URL", "OPENAI_BASE_URL"];

export const openCode: Provider = {
  name: "opencode",
  title: "OpenCode",
  program: "opencode",
  installCommand: "npm install -g opencode-ai",
  traits: {
    reports: "cost",
    // It knows scores of model vendors. These are the common ones.
    billingVariables: [
      "ANTHROPIC_API_KEY",
      "GEMINI_API_KEY",
      "GOOGLE_GENERATIVE_AI_API_KEY",
      "OPENAI_API_KEY",
      "OPENCODE_API_KEY",
      "OPENCODE_AUTH_CONTENT",
      "OPENROUTER_API_KEY",
      ...baseUrls,
    ],
    needs: (env) => ({
      variables: ["OPENCODE_*"],
      domains: [
        "opencode.ai",
        "*.opencode.ai",
        "models.dev",
        "api.anthropic.com",
        "api.openai.com",
        "auth.openai.com",
        "chatgpt.com",
        "generativelanguage.googleapis.com",
        "openrouter.ai",
        ...hostsIn(env, ...baseUrls),
        ...configuredHosts(env),
      ],
      state: [
        env.XDG_CONFIG_HOME || inHome(env, ".config"),
        env.XDG_DATA_HOME || inHome(env, ".local", "share"),
        env.XDG_STATE_HOME || inHome(env, ".local", "state"),
        env.XDG_CACHE_HOME || inHome(env, ".cache"),
      ].map((folder) => path.join(folder, "opencode")),
    }),
  },
  // Set by an outer OpenCode.
  droppedVariables: ["OPENCODE", "OPENCODE_PID", "OPENCODE_CLIENT", "OPENCODE_WORKSPACE_ID"],
  args: ({ model, args }, { readOnly }) => [
    "run",
    "--format",
    "json",
    // Without a title it spends a request on making one up.
    ...unlessGiven(args, "--title", "Pawl"),
    // Its log is the only sign of a retry.
    ...unlessGiven(args, "--print-logs"),
    ...unlessGiven(args, "--log-level", "ERROR"),
    ...(model === undefined ? [] : ["--model", model]),
    ...(readOnly || hasOption(args, autoOptions) ? [] : ["--auto"]),
    ...(readOnly ? readOnlyArgs(args) : args),
  ],
  env: (_, { readOnly, env }) => (readOnly ? readOnlyEnvironment(env) : {}),
  input: (prompt) => prompt,
  newReader: () => new OpenCodeReader(),
};

function configuredHosts({ OPENCODE_CONFIG_CONTENT: config = "" }: Environment): string[] {
  return [...config.matchAll(/"baseURL"\s*:\s*"([^"]+)"/g)].flatMap(([, url = ""]) =>
    hostsIn({ url }, "url"),
  );
}
