import { existsSync, readFileSync } from "node:fs";
import { execaSync } from "execa";
import which from "which";
import { absoluteFolders } from "../paths.ts";
import type { ProcessEnding } from "../spec.ts";
import { chooseLimit, limitNames, stampOf } from "./stamp.ts";

// Node cannot set a child's limits. A starter is a small program that sets its own, and then
// becomes the command, with the same pid.

/** The name that a starter runs under. Its error messages begin with it. */
const argv0 = "pawl-start";

interface Invocation {
  file: string;
  args: string[];
  argv0?: string;
}

type Starter = (stamp: string, command: readonly string[]) => Invocation;

let chosen: Starter | null | undefined;

/** How to start the command so that it has the stamp, on a system that allows one. */
export function stamped(command: readonly [string, ...string[]], stamp: string): Invocation {
  if (chosen === undefined) chosen = chooseStarter();
  const [file, ...args] = command;
  return chosen?.(stamp, command) ?? { file, args };
}

/** The error that `spawn` would have given, if the starter could not become the command. */
export function starterError(ending: ProcessEnding, stderr: string): Error | null {
  const hasFailed = ending.kind === "exited" && ending.code !== 0;
  if (!hasFailed || !stderr.startsWith(`${argv0}: `)) return null;
  const message = stderr.slice(stderr.lastIndexOf(": ") + 2).trim();
  const isRefused = message === "Permission denied";
  const code = isRefused ? "EACCES" : ending.code === 127 ? "ENOENT" : undefined;
  return Object.assign(new Error(message), { code });
}

function chooseStarter(): Starter | null {
  if (process.platform !== "linux") return null;
  const limits = existsSync("/proc/self/limits") ? readFileSync("/proc/self/limits", "utf8") : "";
  return prlimitStarter(limits) ?? shellStarter(limits);
}

/** prlimit is preferred, since it can set every limit and leaves the environment as it is. */
function prlimitStarter(limits: string): Starter | null {
  const limit = chooseLimit(limits, limitNames);
  const folders = absoluteFolders(`/usr/bin:/bin:${process.env.PATH ?? ""}`);
  const file = which.sync("prlimit", { path: folders.join(":"), nothrow: true });
  if (limit === null || file === null) return null;
  const starter: Starter = (stamp, command) => ({
    file,
    args: [`--${limit}=${stamp}:`, "--", ...command],
    argv0,
  });
  // Where the kernel refuses the limit, prlimit would start no command at all.
  const { args } = starter(stampOf("trial", "trial"), ["/bin/sh", "-c", ":"]);
  return execaSync(file, args, { cwd: "/", stdio: "ignore", reject: false }).failed
    ? null
    : starter;
}

/** For systems without util-linux, such as Alpine. The option is -w in dash, and -x in other shells. */
export function shellStarter(limits: string): Starter | null {
  if (chooseLimit(limits, ["locks"]) === null) return null;
  return (stamp, command) => {
    const script = `{ ulimit -S -x ${stamp} || ulimit -S -w ${stamp}; } 2>/dev/null; exec "$@"`;
    return { file: "/bin/sh", args: ["-c", script, argv0, ...command] };
  };
}
