import path from "node:path";
import type { AgentCall } from "@pawl/engine/ports";
import { asTask } from "../as-task.ts";
import { hostsIn } from "../needs.ts";
import type { Provider } from "../provider.ts";
import { hasOption, unlessGiven, withoutOptions } from "../user-args.ts";
import { forgetWorktree, geminiHome, noMemoryArgs, noMemoryFiles } from "./memory.ts";
import { GeminiReader } from "./reader.ts";

export const gemini: Provider = {
  name: "gemini",
  title: "Gemini CLI",
  program: "gemini",
  installCommand: "npm install -g @google/gemini-cli",
  traits: {
    reports: "tokens",
    billingVariables: [
      "GEMINI_API_KEY",
      "GOOGLE_API_KEY",
      "GOOGLE_APPLICATION_CREDENTIALS",
      "GOOGLE_CLOUD_ACCESS_TOKEN",
      "GOOGLE_CLOUD_PROJECT",
      "GOOGLE_GEMINI_BASE_URL",
      "GOOGLE_GENAI_USE_GCA",
      "GOOGLE_GENAI_USE_VERTEXAI",
      "GOOGLE_VERTEX_BASE_URL",
    ],
    needs: (env) => ({
      variables: ["GEMINI_*", "GOOGLE_CLOUD_*", "GOOGLE_GENAI_*"],
      domains: [
        "*.googleapis.com",
        ...hostsIn(env, "GOOGLE_GEMINI_BASE_URL", "GOOGLE_VERTEX_BASE_URL"),
      ],
      state: [geminiHome(env)],
    }),
  },
  // Set by an outer Gemini CLI, or by an editor that would tie the agent to its own workspace.
  droppedVariables: [
    "GEMINI_CLI",
    "GEMINI_CLI_IDE_AUTH_TOKEN",
    "GEMINI_CLI_IDE_PID",
    "GEMINI_CLI_IDE_SERVER_PORT",
    "GEMINI_CLI_IDE_SERVER_STDIO_ARGS",
    "GEMINI_CLI_IDE_SERVER_STDIO_COMMAND",
    "GEMINI_CLI_IDE_WORKSPACE_PATH",
    "GEMINI_CLI_WORKTREE_HANDLED",
  ],
  forget: forgetWorktree,
  scratchFiles: ({ readOnly, env }) => (readOnly ? readOnlyFiles : noMemoryFiles(env)),
  args: ({ model, args }, { readOnly, env }: AgentCall, scratch) => [
    "--output-format",
    "stream-json",
    // Each worktree is a folder that it has never seen, and would refuse to work in.
    ...unlessGiven(args, "--skip-trust"),
    ...(model === undefined ? [] : ["--model", model]),
    ...(readOnly || hasOption(args, approvalOptions) ? [] : ["--approval-mode", "yolo"]),
    ...(readOnly ? readOnlyArgs(args, scratch) : [...noMemoryArgs(args, env, scratch), ...args]),
  ],
  // It reads a project's settings, with their hooks, before `--skip-trust` overrules this.
  env: (_, { readOnly }) => (readOnly ? { GEMINI_CLI_TRUST_WORKSPACE: "false" } : {}),
  input: asTask,
  newReader: () => new GeminiReader(),
};

const approvalOptions = ["--approval-mode", "--yolo", "-y"];

const policyFile = "read-only.toml";

const readOnlyFiles = {
  [policyFile]: `[[rule]]
toolName = "*"
decision = "deny"
priority = 998

[[rule]]
toolName = ["read_file", "glob", "grep_search", "list_directory"]
decision = "allow"
priority = 999
`,
};

/** The default mode alone would leave whatever the user's settings allow. This policy outranks them. */
function readOnlyArgs(args: string[], scratch: string): string[] {
  return [
    "--approval-mode=default",
    `--admin-policy=${path.join(scratch, policyFile)}`,
    ...withoutOptions(args, [...approvalOptions, "--allowed-tools", "--admin-policy", "--policy"]),
  ];
}
