import {
  deleteJobs,
  findRun,
  hasLiveOwner,
  listOpenJobs,
  runsWithJobs,
  type Store,
} from "@pawl/engine";
import type { Activities } from "../temporal/activities.ts";

/** Forgets the jobs of runs that are over. One that was cancelled while it had no owner may still have agents at work. */
export async function sweepJobs(store: Store, activities: Activities, now: number): Promise<void> {
  const abandoned = store.write(() =>
    runsWithJobs(store).flatMap((runId) => {
      const run = findRun(store, runId);
      if (run && (hasLiveOwner(run, now) || !["complete", "cancelled"].includes(run.state)))
        return [];
      const open = listOpenJobs(store, runId);
      deleteJobs(store, { runId });
      return open;
    }),
  );
  for (const { id } of abandoned) await activities.cancel(id);
}
