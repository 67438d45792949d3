import type { RunStatus } from "@pawl/host";
import { counted, spend } from "./amount.ts";

export function doneCount({ tasks }: RunStatus): number {
  return tasks.filter(({ state }) => state === "committed" || state === "skipped").length;
}

/** The run's totals, over all of its invocations. */
export function tally(run: RunStatus): string[] {
  return [
    `${doneCount(run)} of ${counted(run.tasks.length, "task")} done`,
    counted(run.iterations, "iteration"),
    ...spend([run.usage]),
  ];
}

export function isLive({ state }: RunStatus): boolean {
  return state === "queued" || state === "running" || state === "waiting";
}
