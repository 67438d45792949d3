import { homedir } from "node:os";
import path from "node:path";
import type { Environment } from "@pawl/process";

/** The hosts of those of the variables that hold an address. */
export function hostsIn(env: Environment, ...names: string[]): string[] {
  return names.flatMap((name) => {
    const address = env[name] ?? "";
    return URL.canParse(address) ? [new URL(address).hostname] : [];
  });
}

export function inHome(env: Environment, ...steps: string[]): string {
  return path.join(env.HOME || homedir(), ...steps);
}
