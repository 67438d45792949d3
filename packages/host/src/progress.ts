import type { TaskStatus } from "@pawl/engine";

type Settling = Pick<TaskStatus, "state" | "commit">;

/** A task's state as people are told it. A `ticked` one has a done mark, which no rung has verified. */
export type ShownState = TaskStatus["state"] | "ticked";

export interface Progress {
  total: number;
  /** Those that have landed, and those that are ticked. A skipped task is never done. */
  done: number;
  ticked: number;
  skipped: number;
}

export function shownState({ state, commit }: Settling): ShownState {
  return state === "committed" && commit === null ? "ticked" : state;
}

export function progressOf(tasks: readonly Settling[]): Progress {
  const count = (state: ShownState): number =>
    tasks.filter((task) => shownState(task) === state).length;
  const ticked = count("ticked");
  return {
    total: tasks.length,
    done: count("committed") + ticked,
    ticked,
    skipped: count("skipped"),
  };
}

/** Such as "3 of 5 tasks done (1 only ticked in the plan), 1 skipped". */
export function describeProgress({ total, done, ticked, skipped }: Progress): string {
  return [
    `${done} of ${total} ${total === 1 ? "task" : "tasks"} done`,
    ticked > 0 ? ` (${ticked} only ticked in the plan)` : "",
    skipped > 0 ? `, ${skipped} skipped` : "",
  ].join("");
}
