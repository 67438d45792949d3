import { spawn } from "node:child_process";
import { once } from "node:events";
import readline from "node:readline";

/** Runs one shell command to its end or its deadline. One that cannot start is a failure too. */
export async function runCommand(command, { label, cwd, env, deadline }) {
  let timer;
  let timedOut = false;
  try {
    // A process group of its own lets a timeout reach all that the command starts.
    const child = spawn("sh", ["-c", command], {
      cwd,
      env,
      detached: Boolean(deadline),
      stdio: ["ignore", "pipe", "pipe"],
    });
    forward(child.stdout, process.stdout, label);
    forward(child.stderr, process.stderr, label);
    if (deadline) {
      timer = setTimeout(
        () => {
          timedOut = true;
          killGroup(child);
        },
        Math.max(0, deadline - performance.now()),
      );
    }
    const [exitCode] = await once(child, "close");
    return { exitCode: timedOut ? null : exitCode, timedOut };
  } catch (error) {
    console.error(`[${label}] cannot start in ${cwd}: ${error.code}`);
    return { exitCode: null, timedOut };
  } finally {
    clearTimeout(timer);
  }
}

function forward(input, output, label) {
  readline.createInterface({ input }).on("line", (line) => output.write(`[${label}] ${line}\n`));
}

function killGroup(child) {
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group ended by itself in the meantime.
  }
}
