/** The sandbox did not come up, so the command was never run. */
export class SandboxError extends Error {
  override readonly name = "SandboxError";
  readonly cure: string;

  constructor(cause: string, cure: string) {
    super(`The sandbox cannot start: ${cause}`);
    this.cure = cure;
  }
}
