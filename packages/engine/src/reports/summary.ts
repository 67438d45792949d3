import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { countTasks, listTasks } from "../store/tasks.ts";
import type { TaskState } from "../machines/task-machine.ts";
import { readStatus, type RunStatus, type TaskStatus } from "./status.ts";

/** A run in a list, which costs the same however long its plan is. */
export interface RunSummary extends Omit<RunStatus, "tasks" | "iterations" | "estimate" | "goal"> {
  counts: Partial<Record<TaskState, number>>;
  /** The first few of its blocked tasks. */
  blocked: TaskStatus[];
}

export function readSummary(store: Store, row: RunRow, now: number): RunSummary {
  const blocked = listTasks(store, row.id, "blocked").slice(0, 10);
  const {
    tasks,
    iterations: _iterations,
    estimate: _estimate,
    goal: _goal,
    ...run
  } = readStatus(store, row, now, blocked);
  return { ...run, counts: countTasks(store, row.id), blocked: tasks };
}
