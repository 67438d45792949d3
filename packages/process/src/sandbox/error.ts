import { PawlError } from "@pawl/errors";

/** The sandbox did not start, so the command never ran. This stops the run and fails no task. */
export class SandboxError extends PawlError {
  constructor(cause: string, cure: string) {
    super("environment", `The sandbox cannot start: ${cause}`, cure);
  }
}
