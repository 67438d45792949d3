import { isDropped } from "../kinds/kind-of.ts";
import type { Command, CommandError, TaskCommand } from "../machines/command.ts";
import type { RunEvent } from "../machines/run-events.ts";
import { runIntent, runState } from "../machines/run-machine.ts";
import { rejectionsOf } from "../machines/task-context.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import { taskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";
import { saveWait } from "../store/calls.ts";
import { listWaitingCommands, markHandled } from "../store/commands.ts";
import type { RunRecord } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import { withdrawChanges } from "./ending.ts";

/** Applies the commands that other processes have stored. Each command takes effect and is answered in one transaction. */
export function applyCommands(store: Store, record: RunRecord): void {
  for (const { id, command } of listWaitingCommands(store, record.id)) {
    record.write(() => {
      // `resume` ends a wait early, since the user may have paid or changed accounts.
      const { waiting } = record.row.snapshot.context;
      if (command.kind === "resume" && waiting?.agent) saveWait(store, waiting.agent, null);
      const error =
        "taskId" in command ? applyToTask(record, command) : applyToRun(record, command);
      markHandled(store, id, error);
    });
  }
}

function applyToRun(
  record: RunRecord,
  command: Exclude<Command, TaskCommand>,
): CommandError | null {
  if (record.sendToRun(runEventOf(command))) {
    if (runState(record.row.snapshot) === "cancelled") withdrawChanges(record);
    return null;
  }
  const now = runIntent(record.row.snapshot) ?? runState(record.row.snapshot);
  const alreadySo = {
    pause: ["pausing", "paused"],
    cancel: ["cancelling", "cancelled"],
    resume: ["working", "queued"],
    steer: [""],
    sync: [""],
  };
  if (alreadySo[command.kind].includes(now)) return null;
  return {
    message: `Run ${record.id} is ${now}, so there is nothing to ${command.kind}.`,
    cure:
      now === "complete"
        ? "Add tasks to the plan and `pawl run` reopens it."
        : "`pawl run` carries it on.",
  };
}

function applyToTask(record: RunRecord, command: TaskCommand): CommandError | null {
  const task = record.task(command.taskId);
  if (!task)
    return {
      message: `There is no task ${command.taskId}.`,
      cure: "`pawl status` lists the tasks.",
    };
  if (command.kind === "retry" && command.from !== undefined && !command.accept)
    return {
      message: "An attempt can only be named together with --accept.",
      cure: "Add --accept to take its rejected change, or leave out --from for a fresh attempt.",
    };
  const event = taskEventOf(command, task);
  if (event && record.send(task.id, event)) {
    reopen(record);
    return null;
  }

  const state = taskState(task.snapshot);
  if (command.kind === "skip" && state === "skipped") return null;
  if (isDropped(task)) {
    return {
      message: `${task.id} is no longer in the plan.`,
      cure: "Put it back, and it is pending again.",
    };
  }
  const kept = rejectionsOf(task.snapshot.context).map(({ attempt }) => attempt);
  if (command.kind === "retry" && command.accept && !kept.includes(command.from ?? kept[0] ?? 0)) {
    const whose = command.from === undefined ? task.id : `Attempt ${command.from} of ${task.id}`;
    return {
      message: `${whose} has no change that the guard rejected and that can be accepted.`,
      cure:
        kept.length > 0
          ? `Give --from one of these attempts: ${kept.join(", ")}.`
          : "One to a protected file never can. Leave out --accept for a fresh attempt.",
    };
  }
  const cures = {
    answer: "Only a blocked task waits for an answer. `pawl steer TEXT` reaches every attempt.",
    retry:
      state === "committed"
        ? "Add a new task to the plan for further work."
        : "Let its attempt end first. If the run has stopped, `pawl run` does that.",
    skip:
      state === "committed"
        ? "What has landed stays landed."
        : "It is between two steps. Try again, after `pawl run` if the run has stopped.",
  };
  return {
    message: `Cannot ${command.kind} ${task.id}: it is ${state}.`,
    cure: cures[command.kind],
  };
}

/** A run that had come to rest has something to do again. */
export function reopen(record: RunRecord): void {
  const { handover, state: resting } = record.row;
  if (handover && (resting === "blocked" || resting === "complete")) {
    record.sendToRun({ type: "run.queued" });
  } else if (
    resting !== "queued" &&
    runIntent(record.row.snapshot) === null &&
    !record.tasks.some((other) => other.snapshot.context.blocked)
  ) {
    record.sendToRun({ type: "run.stopped", reason: "steered" });
  }
}

function runEventOf(command: Exclude<Command, TaskCommand>): RunEvent {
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
function taskEventOf(command: TaskCommand, task: Task): TaskEvent | null {
  const { blocked } = task.snapshot.context;
  switch (command.kind) {
    case "skip":
      return { type: "task.skipped", by: "user" };
    case "retry":
      if (isDropped(task)) return null;
      return command.accept
        ? { type: "change.accepted", advice: command.hint ?? null, from: command.from }
        : { type: "task.retried", advice: command.hint ?? null };
    case "answer": {
      if (blocked === null) return null;
      const advice = `An earlier attempt stopped with: ${blocked.message}\nThe user's answer: ${command.text}`;
      return { type: "task.retried", advice };
    }
  }
}
