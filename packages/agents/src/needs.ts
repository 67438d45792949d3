import { homedir } from "node:os";
import path from "node:path";
import type { Environment } from "@pawl/process";

/** The hosts of those of the variables that hold an address. */
export function hostsIn(env: Environment, ...names: string[]): string[] {
  return hostsOf(names.map((name) => env[name] ?? ""));
}

export function hostsOf(addresses: string[]): string[] {
  return addresses.filter((one) => URL.canParse(one)).map((one) => new URL(one).hostname);
}

export function inHome(env: Environment, ...steps: string[]): string {
  return path.join(env.HOME || homedir(), ...steps);
}

/** Where a program that follows the XDG specification keeps its files. */
export function xdgFolders(
  env: Environment,
  program: string,
): Record<"config" | "data" | "state" | "cache", string> {
  return {
    config: path.join(env.XDG_CONFIG_HOME || inHome(env, ".config"), program),
    data: path.join(env.XDG_DATA_HOME || inHome(env, ".local", "share"), program),
    state: path.join(env.XDG_STATE_HOME || inHome(env, ".local", "state"), program),
    cache: path.join(env.XDG_CACHE_HOME || inHome(env, ".cache"), program),
  };
}
