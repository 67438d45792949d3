/** A plan that cannot be used. The message names the cause; `cure` says what to do about it. */
export class PlanError extends Error {
  override readonly name = "PlanError";
  readonly cure: string;

  constructor(message: string, cure: string) {
    super(message);
    this.cure = cure;
  }
}

/** It has tasks, but someone has to say how it is to be read. */
export class UnclearPlan extends PlanError {}
