import type { Host, RunSelector, RunStatus } from "@pawl/host";
import type { ShownRun } from "./format/summary.ts";

/** Adds what only git knows. It matters once the run is complete, when a merge would be next. */
export async function shownRun(
  host: Host,
  { cwd }: RunSelector,
  run: RunStatus,
): Promise<ShownRun> {
  if (run.state !== "complete") return run;
  return { ...run, mergedInto: (await host.mergeState({ cwd, runId: run.id })).into };
}
