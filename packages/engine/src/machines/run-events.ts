import type { HoldUp, Progress } from "../ports/runner.ts";
import type { Measurement } from "./metric.ts";
import type { SliceState } from "./slice-machine.ts";
import type { Blocked, TaskEvent } from "./task-events.ts";
import type { TaskState, TrainStep } from "./task-machine.ts";

/** Everything that can happen to a run. These are stored, so fields may only be added. */
export type RunEvent =
  /** The run is handed to the server, which is to start it. */
  | { type: "run.queued" }
  | { type: "run.started"; sample?: Sample }
  /** A goal run says which rungs its tip has passed. */
  | { type: "run.completed"; checked?: string[] }
  | { type: "run.blocked" }
  /** A run that is running first finishes its attempts, or ends them; then it is paused or cancelled. */
  | { type: "run.pause-asked" }
  | { type: "run.cancel-asked" }
  | { type: "run.paused" }
  | { type: "run.cancelled" }
  /** A pause is called off. */
  | { type: "run.resumed" }
  /** The next step needs an agent, a slot or a worker, and none can be had yet. */
  | ({ type: "run.waiting" } & Waiting)
  | { type: "run.continued" }
  | { type: "run.steered"; text: string }
  | { type: "run.sync-asked"; from?: string }
  | ({ type: "run.synced" } & Synced)
  | { type: "run.undo-asked"; undo: Undo }
  | ({ type: "run.undone" } & Undone)
  /** The whole ladder has passed on this commit, after some tasks landed without all of it. */
  | { type: "run.vouched"; commit: string }
  /** For the first time, a rung has run with outputs of setup, or caches, that were made for another job. */
  | { type: "run.reused" }
  /** The failures that are left, and the red rungs whose failures cannot be counted. */
  | { type: "run.ratcheted"; failures: number; unguarded: string[] }
  | { type: "run.unratcheted" }
  | ({ type: "run.measured" } & Measurement)
  | ({ type: "run.stopped" } & Stop);

export type Synced =
  | { result: "up-to-date" }
  /** `adopted` counts the base's failures that the ratchet now allows. */
  | { result: "merged"; commit: string; adopted: number }
  /** It conflicts or is red, and that task is to mend it. */
  | { result: "task"; task: string }
  | { result: "failed"; message: string };

/** A task that is to be taken back. */
export interface Undo {
  id: string;
  why: string;
  /** It is then skipped, and not tried again. */
  skip: boolean;
}

/** `dependents` are the landed tasks that depend on it. They stay on the branch. */
export type Undone = { undone: string; dependents: string[] } & (
  | { result: "reverted"; commit: string }
  /** The revert conflicts or is red, and that task is to make it. */
  | { result: "task"; task: string }
  | { result: "failed"; message: string; cure: string }
);

/** The tasks that are tried in order to forecast the rest, from that event on and so many at once. */
export interface Sample {
  tasks: string[];
  afterEvent: number;
  parallel: number;
}

export interface Waiting {
  reason: "rate-limit" | "outage" | "daily-cap" | "slots" | HoldUp["reason"];
  /** The one that comes back first. Null if it is no agent that is waited for. */
  agent: string | null;
  message: string;
  until: string | null;
}

export interface Stop {
  reason: StopReason;
  /** The cause, where the reason does not say it all. It may run to several lines. */
  message?: string;
  cure?: string;
}

export type StopReason =
  | "max-iterations"
  /** The tasks of `--sample` or `--only` have had their turn, and others remain. */
  | "sampled"
  | "only"
  | "interrupted"
  | "budget"
  | "sign-in"
  | "red-base"
  /** The detected tests stay green when the sources are broken. */
  | "blind-ladder"
  | "setup"
  | "agent-failing"
  | "tasks-failing"
  /** A goal run has used up its tries on a ladder that is still red. */
  | "goal-red"
  /** All that is left waits for a task that the plan has put off. */
  | "deferred"
  /** The tip is red from nothing, and its repair was skipped. */
  | "red-tip"
  | "plan-replaced"
  | "disk-full"
  /** Its spec could not be turned into tasks. */
  | "planning"
  /** The user has given a blocked or complete run something to do. */
  | "steered"
  /** Git, the disk, a missing agent: the message says which. */
  | "environment"
  | "crashed";

/** A message for the user. It is stored, but moves no machine. */
export interface Notice {
  type: "notice";
  level: "info" | "warning";
  message: string;
}

/** No machine moves, since `pawl merge` and `pawl pr` log it without owning the run. */
export interface PassedFromNothing {
  type: "run.passed-from-nothing";
  commit: string;
}

/** The whole ladder has run on a commit that no landing vouches for, and found nothing for the run to mend. */
export interface Climbed {
  type: "run.climbed";
  commit: string;
}

/** Something that users should hear has happened to a slice. It is logged without owning the run. */
export interface SliceChanged {
  type: "slice.changed";
  slice: { id: string; state: SliceState; url: string | null };
  message: string;
}

/** A row of the event log. */
export type LoggedEvent = { id: number; at: string; runId: string } & EventBody;

export type EventBody =
  | RunEvent
  | Notice
  | PassedFromNothing
  | Climbed
  | SliceChanged
  | (TaskEvent & TaskAfterEvent);

export interface TaskAfterEvent {
  taskId: string;
  state: TaskState;
  /** Set while the state is `verifying`. */
  step?: TrainStep;
  /** Set when the event leaves the task blocked. */
  blocked?: Blocked;
}

/** `taskId` is null while the ladder is climbed on the base. */
export type LiveProgress = Progress & { at: string; runId: string; taskId: string | null };
