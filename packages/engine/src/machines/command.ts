import type { RunEvent } from "./run-events.ts";
import type { TaskEvent } from "./task-events.ts";
import { isDropped, type Task } from "./task.ts";

/** What a user can ask of a run, from any process. These are stored. */
export type Command =
  | { kind: "pause" }
  | { kind: "resume" }
  | { kind: "cancel" }
  | { kind: "sync" }
  | { kind: "steer"; text: string }
  | TaskCommand;

export type TaskCommand =
  | { kind: "answer"; taskId: string; text: string }
  | { kind: "retry"; taskId: string; hint?: string; accept?: boolean }
  | { kind: "skip"; taskId: string };

/** Why a command changed nothing. */
export interface Refusal {
  message: string;
  cure: string;
}

export function runEventOf(command: Exclude<Command, TaskCommand>): RunEvent {
  switch (command.kind) {
    case "pause":
      return { type: "run.pause-asked" };
    case "resume":
      return { type: "run.resumed" };
    case "cancel":
      return { type: "run.cancel-asked" };
    case "sync":
      return { type: "run.sync-asked" };
    case "steer":
      return { type: "run.steered", text: command.text };
  }
}

/** Null if the command means nothing for this task. Otherwise its machine decides. */
export function taskEventOf(command: TaskCommand, task: Task): TaskEvent | null {
  const { blocked } = task.snapshot.context;
  switch (command.kind) {
    case "skip":
      return { type: "task.skipped", by: "user" };
    case "retry":
      if (isDropped(task)) return null;
      return {
        type: command.accept ? "change.accepted" : "task.retried",
        advice: command.hint ?? null,
      };
    case "answer": {
      if (blocked === null) return null;
      const advice = `An earlier attempt stopped with: ${blocked.message}\nThe user's answer: ${command.text}`;
      return { type: "task.retried", advice };
    }
  }
}
