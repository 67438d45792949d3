import path from "node:path";
import type { SandboxPolicy } from "./policy.ts";
import type { Tools } from "./tools.ts";

/** What the launcher reads to set up one sandbox. */
export interface LaunchConfig {
  policy: SandboxPolicy;
  tools: Tools;
}

/** The files of one launch. The command can read them all, but only write to `tmp`. */
export function launchFiles(
  folder: string,
): Record<"config" | "script" | "started" | "tmp", string> {
  return {
    config: path.join(folder, "config.json"),
    script: path.join(folder, "command.sh"),
    started: path.join(folder, "started"),
    tmp: path.join(folder, "tmp"),
  };
}
