import type { Environment } from "@pawl/process";
import { hostsIn, hostsOf, xdgFolders } from "../needs.ts";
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
      state: Object.values(xdgFolders(env, "opencode")),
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
    // Its log is the only sign of a retry, or of a tool at work.
    ...unlessGiven(args, "--print-logs"),
    ...unlessGiven(args, "--log-level", "INFO"),
    ...(model === undefined ? [] : ["--model", model]),
    ...(readOnly || hasOption(args, autoOptions) ? [] : ["--auto"]),
    ...(readOnly ? readOnlyArgs(args) : args),
  ],
  env: (_, { readOnly, env, cwd }) => ({
    // `opencode run` is over when its own turn is, so a sub-agent must not outlast that.
    OPENCODE_EXPERIMENTAL_BACKGROUND_SUBAGENTS: "false",
    ...(readOnly && readOnlyEnvironment(env, cwd)),
  }),
  newReader: () => new OpenCodeReader(),
};

function configuredHosts({ OPENCODE_CONFIG_CONTENT: config = "" }: Environment): string[] {
  const settings = [...config.matchAll(/"baseURL"\s*:\s*"([^"]+)"/g)];
  return hostsOf(settings.map(([, url = ""]) => url));
}
