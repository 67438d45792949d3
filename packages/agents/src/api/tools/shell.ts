import { devNull } from "node:os";
import { findProgram, newMarker, plainText, supervise, type ProcessEnding } from "@pawl/process";
import { z } from "zod";
import { defineTool, longestOutput } from "./tool.ts";

const usualSeconds = 120;
const mostSeconds = 1800;

export const shell = defineTool({
  name: "shell",
  description:
    "Runs a command at the root of the repository, in a new shell with no input. Whatever it leaves in the background is ended when it exits.",
  schema: z.object({
    command: z.string(),
    seconds: z
      .number()
      .optional()
      .describe(`Its timeout: ${usualSeconds} by default, ${mostSeconds} at most`),
  }),
  detail: ({ command }) => command,
  async run({ command, seconds = 0 }, { root, env, onProgress }) {
    const limit = seconds > 0 ? Math.min(seconds, mostSeconds) : usualSeconds;
    // Models write for bash. Without --norc it would take the socket on stdin for ssh, and read .bashrc.
    const bash = await findProgram("bash", env);
    const program = bash === null ? (["sh"] as const) : ([bash, "--norc"] as const);
    const { ending, stdoutTail, stderrTail } = await supervise({
      command: [...program, "-c", `exec 2>&1; ${command}`],
      cwd: root,
      env,
      supervision: {
        marker: newMarker(),
        logFile: devNull,
        signal: new AbortController().signal,
        timeoutMs: limit * 1000,
      },
      onLine: onProgress,
    });
    const output = plainText(stdoutTail + stderrTail).trimEnd();
    const cut = output.length > longestOutput ? "[The start was cut.]\n" : "";
    return `${cut}${output.slice(-longestOutput)}\n[${describe(ending, limit)}]`.trimStart();
  },
});

function describe(ending: ProcessEnding, seconds: number): string {
  switch (ending.kind) {
    case "exited":
      return `Exit status ${ending.code}.`;
    case "signalled":
      return `Ended by ${ending.signal}.`;
    case "not-started":
      return `Not started: ${ending.reason}.`;
    default:
      return `Stopped after ${seconds} seconds.`;
  }
}
