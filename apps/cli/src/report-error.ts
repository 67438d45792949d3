import type { PawlError } from "@pawl/host";
import { CommanderError } from "commander";
import { EXIT } from "./exit-code.ts";
import { block, red, type Line } from "./format/line.ts";
import { tell } from "./terminal/output.ts";

/** Says what went wrong and gives the exit code. */
export function reportError(error: unknown): number {
  const { lines, exitCode } = explainError(error, process.env.PAWL_DEBUG === "1");
  tell(lines);
  return exitCode;
}

export function explainError(error: unknown, debug: boolean): { lines: Line[]; exitCode: number } {
  if (error instanceof CommanderError) {
    // The help or the version has been printed already.
    if (error.exitCode === 0) return { lines: [], exitCode: 0 };
    if (error.code === "commander.help") return { lines: [], exitCode: EXIT.usage };
    const cause = error.message.replace(/^error: /, "").replace(/\((Did you mean .*)\)$/, "$1");
    return { lines: complaint(cause, "See --help for usage."), exitCode: EXIT.usage };
  }
  if (isPawlError(error)) {
    return { lines: complaint(error.message, error.cure), exitCode: EXIT[error.kind] };
  }
  const cause = `internal error: ${error instanceof Error ? error.message : String(error)}`;
  const stack = debug && error instanceof Error ? error.stack : undefined;
  const cure = stack ?? "This is a fault in Pawl. Set PAWL_DEBUG=1 to see where.";
  return { lines: complaint(cause, cure), exitCode: EXIT.fault };
}

/** It checks the name and not the class, since the error may be that the class's module could not be loaded. */
function isPawlError(error: unknown): error is PawlError {
  return error instanceof Error && error.name === "PawlError";
}

function complaint(cause: string, cure: string): Line[] {
  const [first = [], ...rest] = block(cause);
  return [[red("pawl: "), ...first], ...rest, ...block(cure)];
}
