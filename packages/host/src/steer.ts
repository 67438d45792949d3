import { randomUUID } from "node:crypto";
import {
  keptChange,
  listTasks,
  readFailures,
  readStatus,
  sendCommand,
  type Command,
  type Failures,
  type RunStatus,
  type TaskStatus,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { readBranch } from "@pawl/git";
import { digest, shellQuote, shortList } from "@pawl/process";
import { sendNewsNow } from "./news/send-now.ts";
import type { Parts } from "./parts.ts";
import { checkoutOf, selectRun, selectTask, type RunSelector } from "./select.ts";

export async function steer(
  parts: Parts,
  which: RunSelector,
  command: Command,
): Promise<RunStatus> {
  const { store, clock } = parts;
  const row = await selectRun(parts, which);
  const task = "taskId" in command && selectTask(parts, row, command.taskId);
  if (task && command.kind === "retry" && command.from !== undefined && !command.accept)
    await keptChange(
      (await checkoutOf(parts, row, [row.checkout, which.cwd])).git,
      row.id,
      task,
      command.from,
    );
  await sendCommand(parts, row.id, command);
  // With no server and no owner, nobody else would tell of a pause or a cancel.
  await sendNewsNow(parts, row.id);
  return readStatus(store, await selectRun(parts, { ...which, runId: row.id }), clock());
}

export interface NewTask {
  text: string;
  /** The landed task that it follows up. */
  revises?: string;
  /** The same task under the same key is added once. */
  key?: string;
}

export async function addTask(
  parts: Parts,
  which: RunSelector,
  { text, revises: taskId, key = randomUUID() }: NewTask,
): Promise<TaskStatus> {
  const row = await selectRun(parts, which);
  const { git } = await checkoutOf(parts, row, [row.checkout, which.cwd]);
  if (row.tip !== null && (await readBranch(git, row.branch)) === null) {
    throw new PawlError(
      "usage",
      `Run ${row.id} cannot take a task, since its branch ${row.branch} is gone.`,
      `Put the task in a plan and start a new run, or bring the branch back with \`git branch ${shellQuote(row.branch)} ${row.tip.slice(0, 12)}\`.`,
    );
  }
  const hash = digest([text, taskId, key], 12);
  const command: Command =
    taskId === undefined ? { kind: "add", text, hash } : { kind: "revise", taskId, text, hash };
  const run = await steer(parts, { ...which, runId: row.id }, command);
  const added = listTasks(parts.store, run.id).find(({ spec }) => spec.hash === hash);
  const status = run.tasks.find(({ id }) => id === added?.id);
  if (!status) throw new Error(`Run ${run.id} has lost the task that it has just added`);
  return status;
}

export async function failures(parts: Parts, which: RunSelector): Promise<Failures> {
  return readFailures(parts.store, await selectRun(parts, which));
}

/** Retries a group of failures, or with none every blocked task, and gives their ids. */
export async function retryMany(
  parts: Parts,
  which: RunSelector,
  { group, hint }: { group?: string; hint?: string },
): Promise<{ tasks: string[]; run: RunStatus }> {
  const row = await selectRun(parts, which);
  const { groups } = readFailures(parts.store, row);
  const tasks =
    group === undefined
      ? listTasks(parts.store, row.id, "blocked").map(({ id }) => id)
      : (groups.find(({ id }) => id === group)?.tasks ?? []);
  if (tasks.length === 0) {
    const known =
      groups.length > 0 &&
      `The groups are ${shortList(
        groups.map(({ id }) => id),
        10,
      )}. \`pawl failures\` shows their causes.`;
    throw new PawlError(
      "usage",
      group === undefined
        ? `Run ${row.id} has no blocked task.`
        : `Run ${row.id} has no group of failures ${JSON.stringify(group)}.`,
      known || "Nothing is stuck. `pawl status` shows how the tasks stand.",
    );
  }
  const command = { kind: "retry-many", taskIds: tasks, hint } as const;
  return { tasks, run: await steer(parts, { ...which, runId: row.id }, command) };
}
