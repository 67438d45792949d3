import { explainFailure, type Failure, type RungFailure } from "../task/failure.ts";
import type { Stop } from "./events.ts";

/** Thrown from wherever it turns out that the run cannot go on. No task is to blame. */
export class RunStop extends Error {
  readonly stop: Stop;

  constructor(stop: Stop) {
    super(stop.message ?? stop.reason);
    this.stop = stop;
  }
}

export function setupStop(failure: Failure): RunStop {
  return new RunStop({
    reason: "setup",
    message: explainFailure("No usable worktree could be made.", failure),
    cure: "Make that command work on a fresh clone, or set `setup` in pawl.config.json.",
  });
}

export function missingStop(failure: RungFailure): RunStop {
  const { kind, name } = failure.missing ?? { kind: "program", name: "its program" };
  return new RunStop({
    reason: "environment",
    message: explainFailure(
      `The ${failure.rung} rung cannot run: the ${kind} ${name} is missing.`,
      failure,
    ),
    cure: "Install it, or have `setup` do so. No attempt was lost to this, and a change that was made is kept for the next start; `pawl retry TASK` drops it.",
  });
}
