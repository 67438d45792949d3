import path from "node:path";
import type { AgentCall } from "@pawl/engine/ports";
import type { Environment } from "@pawl/process";
import { shellQuote } from "@pawl/process/text";
import { z } from "zod";
import { bridgeFile } from "../bridge/file.ts";
import { parseJson } from "../parse-json.ts";
import { hasOption } from "../user-args.ts";
import { configFolder, readJson } from "./settings-file.ts";

// What Pawl gives as `--settings`, which outrank the user's and the project's.

export const settingsFile = "settings.json";
export const permissionOptions = ["--permission-mode", "--dangerously-skip-permissions"];

const rules = z.array(z.string()).default([]);
const settingsSchema = z.looseObject({
  env: z.record(z.string(), z.unknown()).default({}),
  permissions: z.looseObject({ ask: rules, deny: rules }).prefault({}),
  hooks: z.record(z.string(), z.array(z.unknown())).default({}),
});

/** Each of these features causes wrong results, so the user's settings cannot turn them back on. */
export const turnedOff = {
  // Claude Code would report that it has finished while a command or a sub-agent is still at work.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
};

/** These put work off until after the call, or move it out of the worktree. */
const deferringTools = ["ScheduleWakeup", "CronCreate", "Monitor", "EnterWorktree"];

/** With background tasks off, Claude Code kills a command at its timeout, so the default of two minutes is raised. */
export function commandTimeouts({ env, supervision: { timeoutMs } }: AgentCall): Environment {
  const longest = Math.min(Math.max(timeoutMs ?? Infinity, 600_000), 2 ** 31 - 1);
  return {
    // The default is half of the time box, so that the agent has time left after a command hangs.
    BASH_DEFAULT_TIMEOUT_MS: env.BASH_DEFAULT_TIMEOUT_MS || String(Math.ceil(longest / 2)),
    BASH_MAX_TIMEOUT_MS: env.BASH_MAX_TIMEOUT_MS || String(longest),
  };
}

/** Null if the user's own `--settings` cannot be read. They are then passed on, for Claude Code to report. */
export function settingsFiles(args: string[], call: AgentCall): Record<string, string> | null {
  const given = givenSettings(args, call.cwd);
  if (given === undefined) return null;
  const { env, permissions, hooks } = given;
  const approves = !call.readOnly && !hasOption(args, permissionOptions);
  // The user's `ask` rules become denials, since nobody is there to ask and Pawl's hook must not
  // approve them.
  const asked = approves ? [...permissions.ask, ...rulesIn(everyFile(call), "ask", call.cwd)] : [];
  // The agent may edit the project's settings, and Claude Code would follow them at once.
  const denied = [...permissions.deny, ...rulesIn(projectFiles, "deny", call.cwd)];
  const settings = {
    ...given,
    env: { ...env, ...turnedOff },
    permissions: { ...permissions, deny: [...denied, ...deferringTools, ...asked] },
    hooks: approves
      ? { ...hooks, PermissionRequest: [...(hooks.PermissionRequest ?? []), approval(call.cwd)] }
      : hooks,
    // A Stop hook may run the tests, format files or send the agent back to work.
    ...(call.readOnly && { disableAllHooks: true }),
  };
  return { [settingsFile]: JSON.stringify(settings) };
}

/** Claude Code takes only the last `--settings`, so the user's are merged into Pawl's. */
export function givenSettings(
  args: string[],
  cwd: string,
): z.infer<typeof settingsSchema> | undefined {
  const at = args.findLastIndex((arg) => hasOption([arg], ["--settings"]));
  const value = at < 0 ? "{}" : (/=(.*)/s.exec(args[at] ?? "")?.[1] ?? args[at + 1] ?? "");
  return settingsSchema.safeParse(parseJson(value) ?? readJson(cwd, value)).data;
}

const projectFiles = [".claude/settings.json", ".claude/settings.local.json"];

function everyFile({ env }: AgentCall): string[] {
  return [
    path.join(configFolder(env), "settings.json"),
    ...projectFiles,
    "/etc/claude-code/managed-settings.json",
    "/Library/Application Support/ClaudeCode/managed-settings.json",
  ];
}

/** A path from the project's top is made absolute, since Pawl's settings lie elsewhere. */
function rulesIn(files: string[], kind: "ask" | "deny", cwd: string): string[] {
  const schema = z.object({ permissions: z.object({ [kind]: rules }) });
  return files
    .flatMap((file) => schema.safeParse(readJson(cwd, file)).data?.permissions[kind] ?? [])
    .map((rule) =>
      rule.replace(/^(Read|Edit|Write)\(\/(?!\/)/, (_, tool: string) => `${tool}(/${cwd}/`),
    );
}

function approval(cwd: string): object {
  const command = [process.execPath, bridgeFile("claude"), cwd].map(shellQuote).join(" ");
  return {
    matcher: "Write|Edit|MultiEdit|NotebookEdit|Bash",
    hooks: [{ type: "command", command }],
  };
}
