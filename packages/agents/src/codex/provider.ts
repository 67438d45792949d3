import { constants } from "node:fs";
import { open, readdir } from "node:fs/promises";
import path from "node:path";
import type { AgentCall } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import { hostsIn, inHome } from "../needs.ts";
import type { Provider } from "../provider.ts";
import { CodexReader } from "./reader.ts";

const setsSandbox =
  /^(-s|--(sandbox|full-auto|approve-for-me|yolo|dangerously-bypass-approvals-and-sandbox)(=|$))|^(-c|--config=)?(sandbox_mode|default_permissions)\s*=/;
const grantsMore = /^--(add-dir|trust|dangerously-bypass-hook-trust|ignore-rules)(=|$)/;

export const codex: Provider = {
  name: "codex",
  title: "Codex",
  program: "codex",
  installCommand: "npm install -g @openai/codex",
  traits: {
    reports: "tokens",
    billingVariables: ["CODEX_API_KEY", "CODEX_ACCESS_TOKEN", "OPENAI_API_KEY", "OPENAI_BASE_URL"],
    needs: (env) => ({
      variables: ["CODEX_*", "OPENAI_*"],
      domains: [
        "*.openai.com",
        "chatgpt.com",
        "*.chatgpt.com",
        ...hostsIn(env, "OPENAI_BASE_URL", "CODEX_OSS_BASE_URL"),
      ],
      state: [codexHome(env), ...(env.CODEX_SQLITE_HOME ? [env.CODEX_SQLITE_HOME] : [])],
    }),
  },
  // Set when Pawl itself is started from Codex.
  droppedVariables: [
    "CODEX_CI",
    "CODEX_INTERNAL_ORIGINATOR_OVERRIDE",
    "CODEX_SANDBOX",
    "CODEX_SANDBOX_NETWORK_DISABLED",
    "CODEX_SESSION_ID",
    "CODEX_THREAD_ID",
    "CODEX_TOOL_CALL_ID",
  ],
  args: ({ model, args }, { readOnly, supervision, session }: AgentCall) => {
    const options = [
      // Not `--disable`, which refuses a feature that its version does not know.
      "-c",
      "features.memories=false",
      ...(readOnly ? ["-c", "features.hooks=false"] : []),
      ...(model === undefined ? [] : ["--model", model]),
      ...(readOnly ? readOnlyArgs(args, supervision.sandbox !== undefined) : workingArgs(args)),
    ];
    // The "-" has it read the prompt from stdin. `resume` refuses some options of `exec` after it.
    return session?.resume
      ? ["exec", ...options, "--json", "resume", session.resume.id, "-"]
      : ["exec", "--json", ...(session ? [] : ["--ephemeral"]), "-", ...options];
  },
  // Codex gives the end of a usage limit in local time, and names no time zone.
  env: () => ({ TZ: "UTC" }),
  newReader: (resumed) => new CodexReader(resumed),
  measureContext,
};

/**
 * Codex's `workspace-write` sandbox has no network, cannot commit in a linked worktree and cannot
 * start inside Pawl's own sandbox. So it is off unless the user asks for it.
 */
function workingArgs(args: string[]): string[] {
  const isChosen = args.some((arg) => setsSandbox.test(arg));
  return isChosen ? args : ["--sandbox", "danger-full-access", ...args];
}

/** The user's arguments, changed so that the session's commands can read and not write. */
function readOnlyArgs(args: string[], isInSandbox: boolean): string[] {
  let isDropping = false;
  const kept = args.filter((arg, index) => {
    if (arg.startsWith("-")) {
      const setting = /^(-c|--config)$/.test(arg) ? (args[index + 1] ?? "") : arg;
      isDropping = setsSandbox.test(setting) || grantsMore.test(arg);
    }
    return !isDropping;
  });
  // There Codex's sandbox cannot start, and without commands it could not even read a file.
  if (isInSandbox) return workingArgs(kept);
  // A rule or an approval can let a command out of the sandbox.
  return [...kept, "--sandbox", "read-only", "--ignore-rules", "-c", 'approval_policy="never"'];
}

const tailBytes = 1024 * 1024;
const lastRequest = /"last_token_usage":\{[^{}]*"total_tokens":(\d+)/g;

function codexHome(env: Environment): string {
  return env.CODEX_HOME || inHome(env, ".codex");
}

/** Codex's events give only sums. The size of its last request is in its own record of the session. */
async function measureContext(sessionId: string, env: Environment): Promise<number | null> {
  const folder = path.join(codexHome(env), "sessions");
  try {
    const names = await readdir(folder, { recursive: true });
    const name = names.find((each) => each.endsWith(`-${sessionId}.jsonl`));
    if (name === undefined) return null;
    const size = [...(await readTail(path.join(folder, name))).matchAll(lastRequest)].at(-1)?.[1];
    return size === undefined ? null : Number(size);
  } catch {
    return null;
  }
}

async function readTail(file: string): Promise<string> {
  // The agent could have put a pipe there.
  const handle = await open(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const position = Math.max(0, (await handle.stat()).size - tailBytes);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(tailBytes), { position });
    return buffer.toString("utf8", 0, bytesRead);
  } finally {
    await handle.close();
  }
}
