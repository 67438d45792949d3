import { spawnSync } from "node:child_process";

/** A zombie has ended. In a container, nobody may come to collect it. */
export function isRunning(pid: number) {
  if (!(pid > 0)) throw new Error(`Not a pid: ${pid}`);
  return /^\s*[^Z\s]/.test(ps("-o", "stat=", "-p", String(pid)));
}

/** The child of a process whose command line has this text. */
export function childOf(parent: number, text: string) {
  const rows = ps("-axww", "-o", "pid=", "-o", "ppid=", "-o", "command=").split("\n");
  const row = rows.find(
    (line) => line.trim().split(/\s+/)[1] === `${parent}` && line.includes(text),
  );
  if (row === undefined) throw new Error(`Process ${parent} has no child with ${text}`);
  return parseInt(row);
}

function ps(...args: string[]) {
  const { stdout, error } = spawnSync("ps", args, { encoding: "utf8" });
  if (error) throw error;
  return stdout;
}
