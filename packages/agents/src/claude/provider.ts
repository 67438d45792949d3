import path from "node:path";
import type { Allowance } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import { asTask } from "../as-task.ts";
import { hostsIn, inHome } from "../needs.ts";
import type { Provider } from "../provider.ts";
import { hasOption, withoutOptions } from "../user-args.ts";
import { checkoutArgs, checkoutFiles } from "./checkout-settings.ts";
import { ClaudeReader } from "./reader.ts";
import {
  commandTimeouts,
  givenSettings,
  permissionOptions,
  settingsFile,
  settingsFiles,
  turnedOff,
} from "./settings.ts";

const otherSignIns =
  /^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_(OAUTH_TOKEN|USE_(BEDROCK|VERTEX|FOUNDRY)))$/;

const budgetFlag = "--max-budget-usd";
const stepsPerDollar = 10_000;

// --dangerously-skip-permissions is refused to root. This works for every user, and a shell can do
// all that the other allowed tools can.
const allowedTools = ["--allowedTools", "Bash,Read,WebFetch,WebSearch"];
const permissionMode = ["--permission-mode", "acceptEdits"];
// Without the partial messages it is silent for as long as the model takes to write a large file.
const headless = [
  "-p",
  "--output-format",
  "stream-json",
  "--verbose",
  "--include-partial-messages",
];

// Set when Pawl itself is started from Claude Code. Some versions refuse to start if they see the
// first two, and the others would tie the agent to the outer session or to its editor.
export const outerSessionVariables = [
  "CLAUDECODE",
  "CLAUDE_CODE_ENTRYPOINT",
  "CLAUDE_CODE_CHILD_NOTES_DIR",
  "CLAUDE_CODE_CHILD_SESSION",
  "CLAUDE_CODE_LAUNCHED_BY_SESSION_IDS",
  "CLAUDE_CODE_MESSAGING_SOCKET",
  "CLAUDE_CODE_MESSAGING_TOKEN",
  "CLAUDE_CODE_SESSION_ATTENDED",
  "CLAUDE_CODE_SESSION_ID",
  "CLAUDE_CODE_SSE_PORT",
  "CLAUDE_PID",
];

export const claude: Provider = {
  name: "claude",
  title: "Claude Code",
  program: "claude",
  installCommand: "npm install -g @anthropic-ai/claude-code",
  traits: {
    reports: "cost",
    billingVariables: [
      "ANTHROPIC_API_KEY",
      "ANTHROPIC_AUTH_TOKEN",
      "ANTHROPIC_BASE_URL",
      "CLAUDE_CODE_OAUTH_TOKEN",
      "CLAUDE_CODE_USE_BEDROCK",
      "CLAUDE_CODE_USE_VERTEX",
      "CLAUDE_CODE_USE_FOUNDRY",
    ],
    personalFiles: [".claude/settings.local.json", "CLAUDE.local.md"],
    needs: (env) => ({
      variables: [
        "ANTHROPIC_*",
        "CLAUDE_*",
        "DISABLE_*",
        "API_TIMEOUT_MS",
        "BASH_*_TIMEOUT_MS",
        "MAX_THINKING_TOKENS",
      ],
      domains: [
        "*.anthropic.com",
        "claude.ai",
        "*.claude.com",
        ...hostsIn(env, "ANTHROPIC_BASE_URL"),
      ],
      state: [
        ...(env.CLAUDE_CONFIG_DIR
          ? [env.CLAUDE_CONFIG_DIR]
          : [inHome(env, ".claude"), inHome(env, ".claude.json")]),
        ...keychainOf(env),
      ],
    }),
  },
  droppedVariables: outerSessionVariables,
  scratchFiles: (call, { args }) => ({ ...checkoutFiles(call), ...settingsFiles(args, call) }),
  checkoutArgs: ({ args }, call, scratch) => checkoutArgs(args, call, scratch),
  args: ({ model, args: given }, { cwd, readOnly, allowance, session }, scratch) => {
    const isMerged = givenSettings(given, cwd) !== undefined;
    const args = isMerged ? withoutOptions(given, ["--settings"]) : given;
    return [
      ...(readOnly || hasOption(args, permissionOptions)
        ? []
        : [...allowedTools, ...permissionMode]),
      ...headless,
      ...(isMerged ? ["--settings", path.join(scratch, settingsFile)] : []),
      ...(session ? [] : ["--no-session-persistence"]),
      ...(session?.resume ? ["--resume", session.resume.id] : []),
      ...(model === undefined ? [] : ["--model", model]),
      ...budgetArgs(allowance, args),
      ...(readOnly ? readOnlyArgs(args) : args),
    ];
  },
  env: (_, call) => ({
    ...turnedOff,
    ...commandTimeouts(call),
    // Its own ten retries take three minutes, in which Pawl could have moved to a fallback.
    CLAUDE_CODE_MAX_RETRIES: call.env.CLAUDE_CODE_MAX_RETRIES || "4",
  }),
  // Stream events repeat each message in pieces, and a secret that spans two could not be masked.
  isUnlogged: (line) => line.includes('"type":"stream_event"'),
  // A slash command would report success without calling the model.
  input: asTask,
  newReader: (resumed) => new ClaudeReader(resumed),
};

/** Holds the session to what is left of the run's budget, unless the user gave a cap of their own. */
function budgetArgs(allowance: Allowance | undefined, args: string[]): string[] {
  const left = allowance?.costUsd ?? null;
  if (left === null || hasOption(args, [budgetFlag])) return [];
  // Claude Code refuses 0, and a smaller number would be printed with an exponent.
  const steps = Math.max(1, Math.round(left * stepsPerDollar));
  return [budgetFlag, String(steps / stepsPerDollar)];
}

/**
 * On macOS, Claude Code keeps and renews its login in the keychain. If it has another way to sign
 * in, the keychain stays hidden.
 */
export function keychainOf(env: Environment, platform: string = process.platform): string[] {
  const hasOther = Object.entries(env).some(([name, value]) => value && otherSignIns.test(name));
  return platform === "darwin" && !hasOther ? [inHome(env, "Library/Keychains")] : [];
}

const tools = "Read,Glob,Grep";

/** `--tools` covers only the built-in tools, so MCP servers are shut out too. */
const restrictions = ["--tools", tools, "--allowedTools", tools, "--strict-mcp-config"];

/** Lists of tools add up instead of replacing each other, so the user's have to go. */
const grantsMore = [
  "--tools",
  "--allowedTools",
  "--allowed-tools",
  "--mcp-config",
  "--permission-mode",
  "--permission-prompt-tool",
  "--dangerously-skip-permissions",
  "--allow-dangerously-skip-permissions",
  "--plugin-dir",
  "--plugin-url",
  "--agent",
  "--agents",
  "--chrome",
];

/** The user's arguments, changed so that the session can look at files and do nothing else. */
function readOnlyArgs(args: string[]): string[] {
  return [...restrictions, ...withoutOptions(args, grantsMore)];
}
