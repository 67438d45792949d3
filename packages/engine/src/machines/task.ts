import type { PlanTask } from "@pawl/plan";
import type { Check, TaskEvent } from "./task-events.ts";
import { taskState, type TaskSnapshot } from "./task-machine.ts";

/** A kind of task may store more fields in its spec. They are declared and read only in `kinds/`. */
export type TaskSpec = PlanTask;

export interface Task {
  id: string;
  /** As the plan has it; frozen once the task has landed. */
  spec: TaskSpec;
  /** Its index in the plan, or null if it is not in it. */
  position: number | null;
  snapshot: TaskSnapshot;
  updatedAt: number;
}

/** What it takes to bring one task into line with the plan. */
export interface TaskChange {
  task: Task;
  /** The machine takes those that apply, and drops the rest. */
  events: TaskEvent[];
}

export function inPlanOrder(tasks: Iterable<Task>): Task[] {
  const last = Number.MAX_SAFE_INTEGER;
  return [...tasks].sort((a, b) => (a.position ?? last) - (b.position ?? last));
}

export function isSettled(task: Task): boolean {
  const state = taskState(task.snapshot);
  return state === "committed" || state === "skipped";
}

/** The tasks that landed without one rung, or without any. */
export function landedWithout(tasks: readonly Task[], rung?: string): Task[] {
  return tasks.filter(({ snapshot: { context } }) => {
    const skipped = context.commit === null ? [] : context.skipped;
    return rung === undefined ? skipped.length > 0 : skipped.includes(rung);
  });
}

/** Whether any task has landed with such a check. */
export function hasLandedWith(tasks: readonly Task[], matches: (check: Check) => unknown): boolean {
  return tasks.some(
    ({ snapshot: { context } }) => context.commit !== null && context.checks.some(matches),
  );
}

/** Whether a task has landed on a narrowed run of one command, or of any. */
export function hasLandedNarrowed(tasks: readonly Task[], command?: string): boolean {
  return hasLandedWith(
    tasks,
    (check) => check.narrowed && check.command === (command ?? check.command),
  );
}

/** The attempts that have been charged, which is what `-n` counts. */
export function iterationsOf(tasks: readonly Task[]): number {
  return tasks.reduce((sum, task) => sum + task.snapshot.context.charged, 0);
}
