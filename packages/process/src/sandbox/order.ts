import path from "node:path";
import type { SandboxPolicy } from "./policy.ts";
import type { Tools } from "./tools.ts";

/** What the launcher is to do. */
export interface Order {
  policy: SandboxPolicy;
  tools: Tools;
}

/** The files of one launch. The command can read them all, but only write to `tmp`. */
export function launchFiles(
  folder: string,
): Record<"order" | "script" | "started" | "tmp", string> {
  return {
    order: path.join(folder, "order.json"),
    script: path.join(folder, "command.sh"),
    started: path.join(folder, "started"),
    tmp: path.join(folder, "tmp"),
  };
}
