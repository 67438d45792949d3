import { readFileSync, realpathSync, rmSync } from "node:fs";
import path from "node:path";
import type { AgentCall } from "@pawl/engine/ports";
import { tryOr } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import { stripComments } from "jsonc-parser";
import { z } from "zod";
import { inHome } from "../needs.ts";
import { parseJson } from "../parse-json.ts";
import { hasOption } from "../user-args.ts";

const policyFile = "no-memory.toml";

export function geminiHome(env: Environment): string {
  return inHome({ HOME: env.GEMINI_CLI_HOME || inHome(env) }, ".gemini");
}

/**
 * Gemini CLI tells its model to keep notes in two places, and has no setting against it. The next
 * call in the same worktree would read both, and every session of the user's would read the first.
 */
export function noMemoryFiles(env: Environment): Record<string, string> {
  const home = JSON.stringify(geminiHome(env))
    .slice(1, -1)
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const paths = String.raw`"file_path":"${home}/(GEMINI\.md"|tmp/[^/"]+/memory/)`;
  const inShell = String.raw`(${home}|(~|HOME\}?)[\\"]*/\.gemini)[\\"]*/(GEMINI\.md|tmp/[^/"]+/memory)`;
  const denial = `decision = "deny"
priority = 999
denyMessage = "This session keeps no memory. Put what matters in your final message."`;
  return {
    [policyFile]: `[[rule]]
toolName = ["write_file", "replace"]
argsPattern = ${JSON.stringify(paths)}
${denial}

[[rule]]
toolName = "run_shell_command"
argsPattern = ${JSON.stringify(inShell)}
${denial}

[[rule]]
toolName = "save_memory"
${denial}
`,
  };
}

const registry = z.object({ projects: z.record(z.string(), z.string()) });

/** Removes the notes that it keeps for this worktree, which a script can write past any policy. */
export function forgetWorktree({ cwd, env }: AgentCall): void {
  tryOr(undefined, () => {
    const home = realpathSync(geminiHome(env));
    const { projects } = registry.parse(
      parseJson(readFileSync(path.join(home, "projects.json"), "utf8")),
    );
    const name = projects[realpathSync(cwd)] ?? "";
    const folder = path.join(home, "tmp", name);
    // An agent can write here even in the sandbox, so neither a name nor a link may lead elsewhere.
    if (/^[\w-]+$/.test(name) && realpathSync(folder) === folder)
      rmSync(path.join(folder, "memory"), { recursive: true, force: true });
  });
}

/** The option replaces the policies that the settings name, so those are named again. */
export function noMemoryArgs(args: string[], env: Environment, scratch: string): string[] {
  const kept = hasOption(args, ["--admin-policy"]) ? [] : settingsFiles(env).flatMap(policiesIn);
  return [path.join(scratch, policyFile), ...kept].map((file) => `--admin-policy=${file}`);
}

function settingsFiles(env: Environment): string[] {
  const folder =
    process.platform === "darwin" ? "/Library/Application Support/GeminiCli" : "/etc/gemini-cli";
  const system = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || path.join(folder, "settings.json");
  return [
    system,
    env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || path.join(path.dirname(system), "system-defaults.json"),
    path.join(geminiHome(env), "settings.json"),
  ];
}

function policiesIn(file: string): string[] {
  try {
    const settings = parseJson(stripComments(readFileSync(file, "utf8")));
    return z.object({ adminPolicyPaths: z.array(z.string()) }).parse(settings).adminPolicyPaths;
  } catch {
    return [];
  }
}
