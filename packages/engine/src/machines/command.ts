import type { HandIn } from "./task-events.ts";

/** What a user can ask of a run, from any process. These are stored. */
export type Command = RunCommand | TaskCommand | NewTaskCommand | RetryManyCommand;

export type RunCommand =
  | { kind: "pause" }
  | { kind: "resume" }
  | { kind: "cancel" }
  | { kind: "sync"; from?: string }
  | { kind: "steer"; text: string };

export type TaskCommand =
  | { kind: "answer"; taskId: string; text: string }
  | { kind: "retry"; taskId: string; hint?: string; accept?: boolean; from?: number }
  | { kind: "skip"; taskId: string }
  | { kind: "undo"; taskId: string; why?: string; skip?: boolean }
  | ({ kind: "done"; taskId: string } & HandIn);

/** The sender makes up the new task's `hash`, and finds the task by it. */
export type NewTaskCommand = ({ kind: "add" } | { kind: "revise"; taskId: string }) & {
  text: string;
  hash: string;
  /** More for its prompt, which is not in its commit. */
  details?: string;
  /** It comes before the rest of the plan, as a revision always does. */
  isUrgent?: boolean;
  /** A person's change, which is tried before any agent. */
  handIn?: HandIn;
};

/** Those of the tasks that are still blocked are retried. */
export interface RetryManyCommand {
  kind: "retry-many";
  taskIds: string[];
  hint?: string;
}

/** Why a command changed nothing. */
export interface CommandError {
  message: string;
  cure: string;
}
