import type { PlanTask } from "@pawl/plan";
import { oneLine } from "../text.ts";
import { taskState, type TaskSnapshot } from "./task-machine.ts";

export interface TaskSpec extends PlanTask {
  /** Added by the engine, to mend a red tip or a merge. It is in no plan. */
  repair?: boolean;
  /** It mends what fails only from nothing: that rung, or with null, setup. */
  fromNothing?: { rung: string | null };
  /** The commit of the base that it is to merge. */
  merges?: string;
  /** It is one step towards a goal, which its description holds. */
  improves?: boolean;
  /** It stands for the run's whole file: the positions to mark there, none if that is prose. */
  covers?: number[];
}

export interface Task {
  id: string;
  /** As the plan has it; frozen once the task has landed. */
  spec: TaskSpec;
  /** Its index in the plan, or null if it is not in it. */
  position: number | null;
  snapshot: TaskSnapshot;
  updatedAt: number;
}

export function isDropped({ position, spec }: Task): boolean {
  return position === null && !spec.repair;
}

/** Whether the run's file is a goal or a spec, which have no marks. */
export function isProse(tasks: readonly Task[]): boolean {
  return tasks.some(({ spec }) => spec.covers?.length === 0);
}

export function isSettled(task: Task): boolean {
  const state = taskState(task.snapshot);
  return state === "committed" || state === "skipped";
}

export function openRepairFromNothing(tasks: readonly Task[]): Task | undefined {
  return tasks.find((task) => task.spec.fromNothing && !isSettled(task));
}

/** The tasks that landed without one rung, or without any. */
export function landedWithout(tasks: readonly Task[], rung?: string): Task[] {
  return tasks.filter(({ snapshot: { context } }) => {
    const skipped = context.commit === null ? [] : context.skipped;
    return rung === undefined ? skipped.length > 0 : skipped.includes(rung);
  });
}

/** Whether a task has landed on a narrowed run of one command, or of any. */
export function hasLandedNarrowed(tasks: readonly Task[], command?: string): boolean {
  return tasks.some(
    ({ snapshot: { context } }) =>
      context.commit !== null &&
      context.checks.some(
        (check) => check.narrowed && (command === undefined || check.command === command),
      ),
  );
}

/** The attempts that have been charged, which is what `-n` counts. */
export function iterationsOf(tasks: readonly Task[]): number {
  return tasks.reduce((sum, task) => sum + task.snapshot.context.charged, 0);
}

/** An improvement has no name until it is made. Then it is the agent's first sentence. */
export function titleOf({ spec, snapshot }: Task): string {
  const summary = spec.improves ? snapshot.context.work?.summary : undefined;
  return oneLine(summary?.split(/\.(?:\s|$)/)[0] ?? "", 80) || spec.title;
}
