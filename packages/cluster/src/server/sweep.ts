import {
  deleteJobs,
  findRun,
  findTask,
  hasLiveOwner,
  listOpenJobs,
  runsWithJobs,
  taskState,
  type Store,
} from "@pawl/engine";
import type { Activities } from "../temporal/activities.ts";
import { closeJob, type Job } from "./job.ts";

/** Ends the jobs that nobody follows, since their run or their task was called off while the run had no owner. */
export async function sweepJobs(store: Store, activities: Activities, now: number): Promise<void> {
  for (const { id } of forgetEndedRuns(store, now)) await activities.cancel(id);

  const open = runsWithJobs(store).flatMap((runId) => listOpenJobs(store, runId) as Job[]);
  for (const { id } of open.filter((job) => isCalledOff(store, job))) {
    // It stays open until then, so that the worker can send what the agent had changed.
    if ((await activities.look(id)).kind === "over") closeJob(store, id);
    else await activities.cancel(id);
  }
}

/** Gives the jobs that were still open. */
function forgetEndedRuns(store: Store, now: number): { id: string }[] {
  return store.write(() =>
    runsWithJobs(store).flatMap((runId) => {
      const run = findRun(store, runId);
      if (run && (hasLiveOwner(run, now) || !["complete", "cancelled"].includes(run.state)))
        return [];
      const open = listOpenJobs(store, runId);
      deleteJobs(store, { runId });
      return open;
    }),
  );
}

/** A task that was skipped may have been retried since. */
function isCalledOff(store: Store, { runId, call }: Job): boolean {
  const { PAWL_TASK_ID = "", PAWL_ATTEMPT } = call?.request.variables ?? {};
  const snapshot = findTask(store, runId, PAWL_TASK_ID)?.snapshot;
  if (snapshot === undefined) return false;
  if (call?.kind !== "work") return taskState(snapshot) === "skipped";
  return taskState(snapshot) !== "running" || snapshot.context.attempt !== Number(PAWL_ATTEMPT);
}
