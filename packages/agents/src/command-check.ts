import { spawnSync } from "node:child_process";
import path from "node:path";
import { PawlError } from "@pawl/engine";
import { findProgram, type Environment } from "@pawl/process";

const bareNameOrAbsolutePath = /^\s*(\w[\w.+-]*|\/[\w./+-]+)(?:\s|$)/;
/** With a list, a pipeline or a function, a command can work although its first word is unknown. */
const compoundSyntax = /[;&|(\n]/;

/** Throws only if the command is sure to fail. The doubtful cases show at its first run. */
export async function assertCommandExists(command: string, env: Environment): Promise<void> {
  const program = bareNameOrAbsolutePath.exec(command)?.[1];
  if (program === undefined || compoundSyntax.test(command.replace(/'[^']*'|"[^"]*"/g, ""))) return;
  const isPath = path.isAbsolute(program);
  if (!isPath && searchesWorktree(env)) return;
  if ((await findProgram(program, env)) !== null) return;
  if (!isPath && isKnownToShell(program, env)) return;
  throw new PawlError(
    "environment",
    `The agent command cannot start: ${program} is not ${isPath ? "an executable file" : "on PATH"}.`,
    "Install it, or correct --agent-command.",
  );
}

/** A relative folder on PATH is looked up in a worktree that does not exist yet. */
function searchesWorktree(env: Environment): boolean {
  return env.PATH?.split(path.delimiter).some((folder) => !path.isAbsolute(folder)) ?? false;
}

/** Builtins and keywords differ between shells, so the shell is asked. */
function isKnownToShell(word: string, env: Environment): boolean {
  const args = ["-c", 'command -v "$1"', "sh", word];
  const { status } = spawnSync("sh", args, { env, stdio: "ignore" });
  return status === 0 || status === null;
}
