#!/usr/bin/env node
import { EXIT } from "./exit-code.ts";
import { runProgram } from "./program/program.ts";

// A reader that has gone (`pawl run --json | head`, a closed terminal) must not stop a run.
let writeFault: string | undefined;
process.stderr.on("error", () => {});
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code !== "EPIPE" && code !== "EIO") writeFault = code;
});
// Any other failed write, as on a full disk, loses data, so the exit code must say so.
process.on("exit", () => {
  if (writeFault === undefined) return;
  process.stderr.write(`pawl: cannot write the output (${writeFault}).\n`);
  process.exitCode ||= EXIT.environment;
});

// With much memory free, V8 lets its heap grow to four times what is in use, and every process
// starts the slower for it. This waits because a changed flag makes Node compile its own modules
// anew, but it has to come before a long plan is in memory.
setTimeout(() => {
  void import("node:v8").then((v8) => v8.setFlagsFromString("--heap-growing-percent=10"));
}, 500).unref();

void main().then((code) => (process.exitCode = code));

async function main(): Promise<number> {
  // This comes before any command is loaded, since the database's native module would fail less helpfully.
  if (process.platform === "win32") {
    process.stderr.write(
      "pawl: native Windows is not supported, since Pawl needs POSIX shells and signals.\n" +
        "Run it inside WSL: `wsl --install` sets that up.\n",
    );
    return EXIT.environment;
  }
  try {
    return await runProgram(process.argv.slice(2));
  } catch (error) {
    const { reportError } = await import("./report-error.ts");
    return reportError(error);
  }
}
