import { shellQuote } from "@pawl/process";
import { addedSpec } from "../kinds/added.ts";
import { isDropped, kindOf, titleOf } from "../kinds/kind-of.ts";
import { freeId } from "../kinds/own-task.ts";
import { revisionSpec } from "../kinds/revision.ts";
import type { Command, CommandError, NewTaskCommand } from "../machines/command.ts";
import { isBusy, taskState, trainStep } from "../machines/task-machine.ts";
import type { Task, TaskSpec } from "../machines/task.ts";
import { replayPlan } from "../sources/load.ts";
import type { RunRecord } from "../store/record.ts";
import { findInputs } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { reopen } from "./ending.ts";

// The commands that add work, take it back or bring it in by hand. Each gives null, or why it changed nothing.

export function addTask(
  store: Store,
  record: RunRecord,
  command: NewTaskCommand,
): CommandError | null {
  const { row, tasks } = record;
  if (tasks.some(({ spec }) => spec.hash === command.hash)) return null;
  const inputs = findInputs(store, row.id);
  if (!inputs)
    return {
      message: `Run ${row.id} has no tasks yet.`,
      cure: "Wait until its spec has been planned.",
    };

  let spec: TaskSpec;
  if (command.kind === "add") {
    const { verify } = replayPlan(row, inputs, tasks).plan;
    spec = addedSpec({ ...command, id: freeId(tasks, "added-") }, verify);
  } else {
    const named = record.task(command.taskId);
    if (!named) return unknownTask(command.taskId);
    const refusal = notLanded(named, "revise");
    if (refusal) return refusal;
    const task = record.task(kindOf(named.spec).revises ?? named.id) ?? named;
    spec = revisionSpec(
      { ...command, id: freeId(tasks, `${task.id}-r`) },
      { ...task.spec, title: titleOf(task) },
    );
  }
  record.addTask(spec);
  record.notice("info", `${spec.id} is added: ${spec.title}`);
  if (command.handIn) handIn(record, { kind: "done", taskId: spec.id, ...command.handIn }, false);
  reopen(record);
  return null;
}

export function askToUndo(
  record: RunRecord,
  { taskId: id, why = "", skip = false }: Extract<Command, { kind: "undo" }>,
): CommandError | null {
  const task = record.task(id);
  if (!task) return unknownTask(id);
  const refusal = notLanded(task, "undo");
  if (refusal) return refusal;
  const { otherParent, undoes, closes } = kindOf(task.spec);
  if (otherParent || undoes) {
    return {
      message: `Cannot undo ${id}: it is itself a ${undoes ? "revert" : "merge"}.`,
      cure: undoes
        ? `\`pawl retry ${undoes.id}\` has that task done again.`
        : "Revert what you do not want on the base, and `pawl sync` again.",
    };
  }
  if (closes !== null) {
    const again =
      skip || !isDropped(task) ? "" : " It is done again only once it is open and labelled.";
    const first = `The commit of ${id} stays in the branch's history, and says that it closes ${closes}. If you merge the whole branch on GitHub or GitLab, reopen that issue.`;
    record.notice("warning", first + again);
  }
  record.sendToRun({ type: "run.undo-asked", undo: { id, why, skip } });
  return null;
}

export function handIn(
  record: RunRecord,
  { taskId, start, work, accept = false, lastKept }: Extract<Command, { kind: "done" }>,
  isLive: boolean,
): CommandError | null {
  const task = record.task(taskId);
  if (!task) return unknownTask(taskId);
  const refusal = notForHand(task, isLive);
  if (refusal) return refusal;
  const { blocked, skippedBy, attempt: last, maker: earlier } = task.snapshot.context;
  const wasUnderWay = record.send(taskId, {
    type: task.snapshot.value === "running" ? "change.discarded" : "change.withdrawn",
  });
  const before = wasUnderWay && earlier?.by === "person" ? earlier.before : { blocked, skippedBy };
  const maker = { by: "person", work, accept, before } as const;
  const attempt = Math.max(last, lastKept) + 1;
  record.send(taskId, { type: "attempt.started", attempt, start, agent: "person", maker });
  return null;
}

/** Why a person cannot take the task over now. They may replace their own change, and one that no process is working on. */
export function notForHand(task: Task, isLive: boolean): CommandError | null {
  const { id, snapshot } = task;
  const { commit, maker } = snapshot.context;
  if (commit !== null) {
    return {
      message: `${id} has landed already, as ${commit.slice(0, 7)}.`,
      cure: "`pawl revise` follows it up, and `pawl undo` takes it back.",
    };
  }
  if (isDropped(task)) return droppedTask(task);
  if (!isBusy(taskState(snapshot))) return null;
  if (isLive && maker?.by !== "person") {
    return {
      message: `${maker ? "The codemod" : "An agent"} has ${id}: it is ${taskState(snapshot)}.`,
      cure: `Let its attempt end, or stop it with \`pawl skip ${shellQuote(id)}\`. Then run this command again. Nothing of yours has been touched.`,
    };
  }
  if (snapshot.value !== "failed-note" && trainStep(snapshot) !== "landing") return null;
  return {
    message: `The last attempt at ${id} has had its verdict, which is not stored yet.`,
    cure: "Try again, after `pawl run` if the run has stopped.",
  };
}

function notLanded(task: Task, verb: "undo" | "revise"): CommandError | null {
  const { id, snapshot } = task;
  if (snapshot.context.commit !== null) return null;
  if (snapshot.value === "committed") {
    return {
      message: `Cannot ${verb} ${id}: it is only ticked in the plan, and has no commit.`,
      cure: "Remove its mark from the plan to have it done, or `pawl add` a task.",
    };
  }
  return {
    message: `Cannot ${verb} ${id}: it has not landed, and is ${taskState(snapshot)}.`,
    cure:
      verb === "undo"
        ? "`pawl skip` leaves a task out."
        : "Give it a hint with `pawl retry`, or reword it in the plan.",
  };
}

export function unknownTask(id: string): CommandError {
  return { message: `There is no task ${id}.`, cure: "`pawl status` lists the tasks." };
}

export function droppedTask({ id }: Task): CommandError {
  return {
    message: `${id} is no longer in the plan.`,
    cure: "Put it back, and it is pending again.",
  };
}
