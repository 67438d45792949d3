import type { Progress } from "../ports/runner.ts";
import type { TaskEvent } from "../task/events.ts";
import type { Blocked, TaskState } from "../task/machine.ts";

/** Everything that can happen to a run. These are stored, so fields may only be added. */
export type RunEvent =
  | { type: "run.started" }
  | { type: "run.completed" }
  | { type: "run.blocked" }
  | { type: "run.paused" }
  | { type: "run.cancelled" }
  | { type: "run.resumed" }
  | ({ type: "run.stopped" } & Stop);

export interface Stop {
  reason: StopReason;
  /** The cause, where the reason does not say it all. It may run to several lines. */
  message?: string;
  cure?: string;
}

export type StopReason =
  | "max-iterations"
  | "interrupted"
  | "rate-limit"
  | "outage"
  | "sign-in"
  | "red-base"
  | "setup"
  /** Git, the disk, a missing agent: the message says which. */
  | "environment"
  | "crashed";

/** Worth telling and keeping, but no machine moves. */
export interface Notice {
  type: "notice";
  level: "info" | "warning";
  message: string;
}

/** A row of the event log. */
export type LoggedEvent = { id: number; at: string; runId: string } & EventBody;

export type EventBody = RunEvent | Notice | (TaskEvent & TaskAfterEvent);

export interface TaskAfterEvent {
  taskId: string;
  state: TaskState;
  /** Set when the event leaves the task blocked. */
  blocked?: Blocked;
}

/** `taskId` is null while the ladder is climbed on the base. */
export type LiveProgress = Progress & { at: string; runId: string; taskId: string | null };
