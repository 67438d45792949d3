import type { Work } from "./task-events.ts";

/** What a user can ask of a run, from any process. These are stored. */
export type Command = RunCommand | TaskCommand | NewTaskCommand | RetryManyCommand;

export type RunCommand =
  | { kind: "pause" }
  | { kind: "resume" }
  | { kind: "cancel" }
  | { kind: "sync" }
  | { kind: "steer"; text: string };

export type TaskCommand =
  | { kind: "answer"; taskId: string; text: string }
  | { kind: "retry"; taskId: string; hint?: string; accept?: boolean; from?: number }
  | { kind: "skip"; taskId: string }
  | { kind: "undo"; taskId: string; why?: string; skip?: boolean }
  | ({ kind: "done"; taskId: string } & HandIn);

/** The sender makes up the new task's `hash`, and finds the task by it. */
export type NewTaskCommand =
  | { kind: "add"; text: string; hash: string }
  | { kind: "revise"; taskId: string; text: string; hash: string };

/** Those of the tasks that are still blocked are retried. */
export interface RetryManyCommand {
  kind: "retry-many";
  taskIds: string[];
  hint?: string;
}

/** A change that a person says is whole. With no change, the tip is checked for the task. */
export interface HandIn {
  start: string;
  work: Pick<Work, "change" | "leaks" | "ignored">;
  /** The guard only flags it. */
  accept?: boolean;
  /** The highest attempt among the task's refs. */
  lastKept: number;
}

/** Why a command changed nothing. */
export interface CommandError {
  message: string;
  cure: string;
}
