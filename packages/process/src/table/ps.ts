import { spawnSync } from "node:child_process";
import type { ProcessEntry, ProcessTable } from "./entry.ts";

const columns = ["pid", "ppid", "pgid", "stat", "lstart", "command"].flatMap((name) => [
  "-o",
  `${name}=`,
]);
// The start time is printed in the caller's language and zone, and has to compare equal everywhere.
const env = { LC_ALL: "C", TZ: "UTC" };
const row = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(\S+)\s+\w{3} (\w{3} +\d+ [\d:]{8} \d{4})(.*)$/;

/** macOS, where `ps -E` prints the environment after the command. No stamp can be read there. */
export const psTable: ProcessTable = {
  find(pid) {
    // Not execa: this call is synchronous, so even `pawl status` would have to load it at its start.
    const args = ["-p", String(pid), ...columns];
    const { status, error, stdout } = spawnSync("/bin/ps", args, { env, encoding: "utf8" });
    // Status 1 means no such process. A ps that could not run must not pass for that.
    if (status !== 0 && status !== 1) throw error ?? new Error(`ps ended with ${status}`);
    return parsePs(stdout)[0] ?? null;
  },
  async list() {
    const { execa } = await import("execa");
    // Detached, so that Ctrl-C on the terminal does not end the listing that the clean-up needs.
    const options = { env, extendEnv: false, detached: true, maxBuffer: Infinity };
    return parsePs((await execa("/bin/ps", ["-axwwE", ...columns], options)).stdout);
  },
};

export function parsePs(output: string): ProcessEntry[] {
  return output.split("\n").flatMap((line) => {
    const match = row.exec(line);
    if (match === null) return [];
    const [, pid, parent, group, state = "", started = "", command = ""] = match;
    const startedAt = Date.parse(`${started} UTC`);
    return {
      pid: Number(pid),
      parent: Number(parent),
      leader: Number(group),
      isZombie: state.startsWith("Z"),
      startTime: String(startedAt),
      startOrder: startedAt,
      carries: ({ variable }) => `${command} `.includes(` ${variable}=1 `),
    };
  });
}
