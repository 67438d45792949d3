import type { Diagnostic } from "@pawl/engine";

/** Reads one command's output, a plain line at a time, in bounded memory. */
export interface Parser {
  add(line: string): void;
  /** Empty if the output was not its tool's. */
  finish(): Diagnostic[];
}

export const MAX_DIAGNOSTICS = 1000;
