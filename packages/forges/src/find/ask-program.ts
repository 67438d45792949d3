import { findProgram, type Environment } from "@pawl/process";
import { execa } from "execa";

/** What a program prints, or nothing if it fails or is not there. No error can then quote its output. */
export async function askProgram(name: string, args: string[], env: Environment): Promise<string> {
  const program = await findProgram(name, env);
  if (program === null) return "";
  const options = { env, extendEnv: false, timeout: 30_000, reject: false };
  const ran = await execa(program, args, { ...options, stdin: "ignore" });
  return ran.failed ? "" : ran.stdout.trim();
}
