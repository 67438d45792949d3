import type { LoggedEvent, RunResult, TaskStatus } from "@pawl/host";
import type { Trial } from "./trial/strategy.ts";

export type EvalEvent =
  | { type: "opened"; trials: number; graded: number }
  | { type: "planning" }
  | { type: "trial.started"; trial: Trial; repository: string }
  | { type: "run"; event: LoggedEvent; tasks: TaskStatus[] }
  | { type: "trial.graded"; trial: Trial; passed: number; total: number };

/** Why an eval ends before its last trial. The same request goes on from there. */
export interface Halt {
  result: Exclude<RunResult, "complete">;
  message: string;
  cure: string;
}

export const interrupted: Halt = {
  result: "interrupted",
  message: "The eval was interrupted.",
  cure: "The same command goes on from here.",
};
