import { PawlError } from "@pawl/errors";
import { functionGraceMs } from "@pawl/process";

/** The error for a function that ignores its signal. It may still be writing to its worktree, so the run stops. */
export function runaway(what: string): PawlError {
  return new PawlError(
    "environment",
    `The custom ${what} had not returned ${functionGraceMs / 1000} seconds after its signal was aborted.`,
    "Have it stop at the signal, and start your program again.",
  );
}
