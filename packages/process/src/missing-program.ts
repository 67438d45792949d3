import path from "node:path";
import { execa } from "execa";
import { findProgram } from "./find-program.ts";
import type { Environment } from "./spec.ts";

const bareNameOrAbsolutePath = /^\s*(\w[\w.+-]*|\/[\w./+-]+)(?:\s|$)/;
/** With a list, a pipeline or a function, a command can work although its first word is unknown. */
const compoundSyntax = /[;&|(\n]/;

/** Why a shell command cannot start, or null if it may. A doubtful one fails when it first runs. */
export async function missingProgram(command: string, env: Environment): Promise<string | null> {
  const program = bareNameOrAbsolutePath.exec(command)?.[1];
  const isCompound = compoundSyntax.test(command.replace(/'[^']*'|"[^"]*"/g, ""));
  if (program === undefined || isCompound || (await findProgram(program, env)) !== null)
    return null;
  if (path.isAbsolute(program)) return `${program} is not an executable file`;
  return searchesWorktree(env) || (await isKnownToShell(program, env))
    ? null
    : `${program} is not on PATH`;
}

/** A relative folder on PATH is looked up in a worktree that does not exist yet. */
function searchesWorktree(env: Environment): boolean {
  return env.PATH?.split(path.delimiter).some((folder) => !path.isAbsolute(folder)) ?? false;
}

/** Builtins and keywords differ between shells, so the shell is asked. */
async function isKnownToShell(word: string, env: Environment): Promise<boolean> {
  const options = { env, extendEnv: false, stdio: "ignore", reject: false } as const;
  const { exitCode } = await execa("sh", ["-c", 'command -v "$1"', "sh", word], options);
  return exitCode === 0 || exitCode === undefined;
}
