import path from "node:path";
import { isWithin } from "../paths.ts";
import type { Environment } from "../spec.ts";
import type { SandboxPolicy } from "./policy.ts";

/**
 * A command's environment as the launcher may have it. That runs outside the sandbox, so it must
 * find no program or library in a folder that the command can write to.
 */
export function outsideEnvironment(env: Environment, { writable }: SandboxPolicy): Environment {
  const isSafe = (entry: string): boolean =>
    path.isAbsolute(entry) && !writable.some((folder) => isWithin(entry, folder));
  const searchPaths = Object.entries(env)
    .filter(([name]) => /^(?:|NODE_|(?:DY)?LD_LIBRARY_)PATH$/.test(name))
    .map(([name, list]) => [name, list?.split(path.delimiter).filter(isSafe).join(path.delimiter)]);
  // Node would apply its options to the launcher.
  return { ...env, ...(Object.fromEntries(searchPaths) as Environment), NODE_OPTIONS: undefined };
}
