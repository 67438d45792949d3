import path from "node:path";
import { hostsIn, inHome, xdgFolders } from "../needs.ts";
import type { Provider } from "../provider.ts";
import { hasOption, unlessGiven, withoutOptions } from "../user-args.ts";
import { CopilotReader } from "./reader.ts";

const usageFile = "usage.json";
/** It takes this before `GH_TOKEN`, and keeps it from its shell. */
const tokenVariable = "COPILOT_GITHUB_TOKEN";
const permissionOptions = ["--allow-tool", "--allow-all-tools", "--allow-all", "--yolo"];

/** A tool that is not available cannot be allowed. Some models get `rg` in place of `grep`. */
const readOnlyTools = "--available-tools=view,glob,grep,rg";
/** Its model is told to look up earlier sessions with this tool, and would find failed attempts. */
const withoutHistory = "--excluded-tools=session_store_sql";

export const copilot: Provider = {
  name: "copilot",
  title: "GitHub Copilot CLI",
  program: "copilot",
  installCommand: "npm install -g @github/copilot",
  traits: {
    reports: "tokens",
    billingVariables: [
      tokenVariable,
      "GH_TOKEN",
      "GITHUB_TOKEN",
      "COPILOT_PROVIDER_API_KEY",
      "COPILOT_PROVIDER_API_KEY_COMMAND",
      "COPILOT_PROVIDER_BASE_URL",
      "COPILOT_PROVIDER_BEARER_TOKEN",
    ],
    forgeTokenVariable: tokenVariable,
    needs: (env) => ({
      variables: ["COPILOT_*", "GH_HOST"],
      domains: [
        "api.github.com",
        "*.githubcopilot.com",
        ...[env.COPILOT_GH_HOST || env.GH_HOST].flatMap((host) => (host ? `*.${host}` : [])),
        ...hostsIn(env, "COPILOT_PROVIDER_BASE_URL"),
      ],
      state: [
        env.COPILOT_HOME || inHome(env, ".copilot"),
        // It unpacks itself here.
        process.platform === "darwin"
          ? inHome(env, "Library", "Caches", "copilot")
          : xdgFolders(env, "copilot").cache,
      ],
    }),
  },
  // Set by an outer Copilot CLI, for its launcher and its own children.
  droppedVariables: [
    "COPILOT_AGENT_SESSION_ID",
    "COPILOT_CLI",
    "COPILOT_DETACHED_PARENT_ENGAGEMENT_ID",
    "COPILOT_DETACHED_PARENT_SESSION_ID",
    "COPILOT_DETACHED_SESSION",
    "COPILOT_LOADER_PID",
    "COPILOT_RUN_APP",
    "COPILOT_SUPERVISED",
  ],
  scratchFiles: () => ({}),
  reportFile: usageFile,
  args: ({ model, args }, { readOnly }, scratch) => [
    "--output-format",
    "json",
    ...unlessGiven(args, "--usage-output-file", path.join(scratch, usageFile)),
    ...unlessGiven(args, "--no-ask-user"),
    // GitHub's server could push and merge, and only Pawl is to move a branch.
    ...unlessGiven(args, "--disable-builtin-mcps"),
    ...(model === undefined ? [] : ["--model", model]),
    ...(readOnly || hasOption(args, permissionOptions) ? [] : ["--allow-all"]),
    ...(readOnly
      ? [readOnlyTools, ...withoutOptions(args, [...permissionOptions, "--available-tools"])]
      : [withoutHistory, ...args]),
  ],
  // Either would have it run the project's hooks in a folder that the user has not trusted.
  env: (_, { readOnly }) =>
    readOnly ? { COPILOT_ALLOW_ALL: "false", GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: "false" } : {},
  newReader: () => new CopilotReader(),
};
