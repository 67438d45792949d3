import { spawnSync } from "node:child_process";

/** A zombie has ended: in a container, an orphan may wait long for its parent to notice. */
export function isRunning(pid: number) {
  const { stdout, error } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], {
    encoding: "utf8",
  });
  if (error) throw error;
  return /^\s*[^Z\s]/.test(stdout);
}
