import { describeProgress, progressOf, type RunStatus } from "@pawl/host";
import { counted, spend } from "./amount.ts";

/** Such as "3/5 (1 ticked), 1 skipped", where there is little room. */
export function shortProgress({ tasks }: RunStatus): string {
  const { done, total, ticked, skipped } = progressOf(tasks);
  return `${done}/${total}${ticked > 0 ? ` (${ticked} ticked)` : ""}${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}

/** The run's totals, over all of its invocations. */
export function tally(run: RunStatus): string[] {
  return [
    run.goal
      ? counted(run.tasks.filter(({ commit }) => commit !== null).length, "improvement")
      : describeProgress(progressOf(run.tasks)),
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
