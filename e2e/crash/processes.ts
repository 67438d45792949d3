import fs from "node:fs";
import type { Project } from "../support/project.ts";

/** The living processes that a scenario started: each has its scratch folder on PATH. */
export function processesOf(project: Project) {
  return fs
    .readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid > 0 && read(pid, "environ").includes(`${project.scratch}/`))
    .map((pid) => ({ pid, command: commandOf(pid) }));
}

export function childrenOf(pid: number) {
  return read(pid, `task/${pid}/children`).split(" ").filter(Boolean).map(Number);
}

/** Empty once the process has exited. */
export function commandOf(pid: number) {
  return read(pid, "cmdline").replaceAll("\0", " ").slice(0, 400);
}

/** A negative number is a process group. Either may have gone already. */
export function kill(pid: number, signal: NodeJS.Signals = "SIGKILL") {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

function read(pid: number, file: string) {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
