import { findRun, findTask, hasLiveOwner, taskState, type Store } from "@pawl/engine";
import { deleteJobs, listOpenJobs, runsWithJobs } from "../store/jobs.ts";
import type { Activities } from "../temporal/activities.ts";
import { closeJob, type Job } from "./job.ts";

/** Ends the jobs of runs and tasks that were called off, which nobody else does if the run had no owner. */
export async function sweepJobs(store: Store, activities: Activities, now: number): Promise<void> {
  for (const runId of runsWithJobs(store)) {
    const isOver = hasEnded(store, runId, now);
    const open = listOpenJobs(store, runId) as Job[];
    for (const { id } of open.filter((job) => isOver || isCalledOff(store, job))) {
      // While the cancel can reach a worker, the job stays open so that the agent's change can arrive.
      if ((await activities.look(id)).kind === "open") await activities.cancel(id);
      else closeJob(store, id);
    }
    if (isOver && open.length === 0)
      store.write(() => hasEnded(store, runId, now) && deleteJobs(store, { runId }));
  }
}

function hasEnded(store: Store, runId: string, now: number): boolean {
  const run = findRun(store, runId);
  return !run || (!hasLiveOwner(run, now) && ["complete", "cancelled"].includes(run.state));
}

/** An agent's attempt is over even if its task was retried after the skip, and runs again. */
function isCalledOff(store: Store, { runId, call }: Job): boolean {
  const { PAWL_TASK_ID = "", PAWL_ATTEMPT } = call?.request.variables ?? {};
  const snapshot = findTask(store, runId, PAWL_TASK_ID)?.snapshot;
  if (snapshot === undefined) return false;
  if (call?.kind !== "work") return taskState(snapshot) === "skipped";
  return taskState(snapshot) !== "running" || snapshot.context.attempt !== Number(PAWL_ATTEMPT);
}
