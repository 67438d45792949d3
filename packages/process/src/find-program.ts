import path from "node:path";
import which from "which";
import type { Environment } from "./spec.ts";

/** Where `execvp` looks when there is no PATH. */
const defaultPath = "/usr/bin:/bin";

/** The absolute path of the file that starting `name` would run, or null. */
export async function findProgram(name: string, env: Environment): Promise<string | null> {
  const found = await which(name, { path: env.PATH ?? defaultPath, nothrow: true });
  return found && path.resolve(found);
}
