import type { RunStatus } from "@pawl/host";
import { counted, spend } from "./amount.ts";

export function doneCount({ tasks }: RunStatus): number {
  return tasks.filter(({ state }) => state === "committed" || state === "skipped").length;
}

/** The run's totals, over all of its invocations. */
export function tally(run: RunStatus): string[] {
  return [
    run.goal
      ? counted(run.tasks.filter(({ commit }) => commit !== null).length, "improvement")
      : `${doneCount(run)} of ${counted(run.tasks.length, "task")} done`,
    counted(run.iterations, "iteration"),
    ...spend([run.usage]),
    ...(run.ratchet
      ? [`${counted(run.ratchet.failures, "failure")} left of ${run.ratchet.initial} at first`]
      : []),
    ...(run.ratchet?.unguarded.map((rung) => `${rung} is red and uncounted`) ?? []),
  ];
}

export function isLive({ state }: RunStatus): boolean {
  return state === "queued" || state === "running" || state === "waiting";
}

/** What a ladder is climbed on when it is for no task. */
export function checkedName({ tasks }: RunStatus): "base" | "tip" {
  return tasks.some((task) => task.commit !== null) ? "tip" : "base";
}
