import { isDropped } from "../kinds/kind-of.ts";
import type {
  Command,
  CommandError,
  RetryManyCommand,
  RunCommand,
  TaskCommand,
} from "../machines/command.ts";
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
import { reopen, withdrawChanges } from "./ending.ts";
import { addTask, askToUndo, droppedTask, handIn, unknownTask } from "./task-commands.ts";

/** Applies the commands that other processes have stored. Each command takes effect and is answered in one transaction. */
export function applyCommands(store: Store, record: RunRecord, isLive = false): void {
  for (const { id, command } of listWaitingCommands(store, record.id)) {
    record.write(() => {
      markHandled(store, id, applyCommand(store, record, command, isLive));
    });
  }
}

/** Null if it has taken effect. */
export function applyCommand(
  store: Store,
  record: RunRecord,
  command: Command,
  isLive = false,
): CommandError | null {
  switch (command.kind) {
    case "add":
    case "revise":
      return addTask(store, record, command);
    case "retry-many":
      return retryMany(record, command);
    case "undo":
      return askToUndo(record, command);
    case "done":
      return handIn(record, command, isLive);
    case "answer":
    case "retry":
    case "skip":
      return applyToTask(record, command);
    default:
      return applyToRun(store, record, command);
  }
}

function retryMany(record: RunRecord, { taskIds, hint }: RetryManyCommand): CommandError | null {
  for (const id of taskIds)
    if (record.task(id)?.snapshot.value === "blocked")
      record.send(id, { type: "task.retried", advice: hint ?? null });
  reopen(record);
  return null;
}

function applyToRun(store: Store, record: RunRecord, command: RunCommand): CommandError | null {
  // `resume` ends a wait early, since the user may have paid or changed accounts.
  const { waiting } = record.row.snapshot.context;
  if (command.kind === "resume" && waiting?.agent) saveWait(store, waiting.agent, null);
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
        ? "Add a task, to the plan or with `pawl add`, and `pawl run` reopens it."
        : "`pawl run` carries it on.",
  };
}

type Unblocking = Extract<TaskCommand, { kind: "answer" | "retry" | "skip" }>;

function applyToTask(record: RunRecord, command: Unblocking): CommandError | null {
  const task = record.task(command.taskId);
  if (!task) return unknownTask(command.taskId);
  const event = taskEventOf(command, task);
  if (event && record.send(task.id, event)) {
    reopen(record);
    return null;
  }

  const state = taskState(task.snapshot);
  if (command.kind === "skip" && state === "skipped") return null;
  if (isDropped(task)) return droppedTask(task);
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
        ? "`pawl revise` follows it up, and `pawl undo` takes it back."
        : "Let its attempt end first. If the run has stopped, `pawl run` does that.",
    skip:
      state === "committed"
        ? "`pawl undo --skip` takes back what has landed."
        : "It is between two steps. Try again, after `pawl run` if the run has stopped.",
  };
  return {
    message: `Cannot ${command.kind} ${task.id}: it is ${state}.`,
    cure: cures[command.kind],
  };
}

function runEventOf(command: RunCommand): RunEvent {
  switch (command.kind) {
    case "pause":
      return { type: "run.pause-asked" };
    case "resume":
      return { type: "run.resumed" };
    case "cancel":
      return { type: "run.cancel-asked" };
    case "sync":
      return { type: "run.sync-asked", from: command.from };
    case "steer":
      return { type: "run.steered", text: command.text };
  }
}

/** Null if the command means nothing for this task. Otherwise its machine decides. */
function taskEventOf(command: Unblocking, task: Task): TaskEvent | null {
  const { blocked } = task.snapshot.context;
  switch (command.kind) {
    case "skip":
      return { type: "task.skipped", by: "user" };
    case "retry":
      if (isDropped(task)) return null;
      if (!command.accept)
        return { type: "task.retried", advice: command.hint ?? null, from: command.from };
      return {
        type: "change.accepted",
        advice: command.hint ?? null,
        // Always named, so that the log says whose change went on to land.
        from: command.from ?? rejectionsOf(task.snapshot.context).at(-1)?.attempt,
      };
    case "answer": {
      if (blocked === null) return null;
      const advice = `An earlier attempt stopped with: ${blocked.message}\nThe user's answer: ${command.text}`;
      return { type: "task.retried", advice, continues: true };
    }
  }
}
