import type { Store } from "@pawl/engine";
import { unknownUsage, type Runner } from "@pawl/engine/ports";
import { deleteJobs, listOpenJobs } from "../store/jobs.ts";
import { closeJob, readJob, workedOf, workKey } from "./job.ts";

/**
 * Wraps the local runner for a run that was remote before. Results that workers delivered are used.
 * An attempt that a worker claimed is never made again under its id, which would overwrite its logs
 * and its ref.
 */
export function takingBack(local: Runner, store: Store, runId: string): Runner {
  // The jobs are closed at each call, since only the run's owner may close them and only it makes calls.
  const closeAll = (): void => {
    for (const { id, claim } of listOpenJobs(store, runId))
      if (claim) closeJob(store, id);
      else deleteJobs(store, { id });
  };
  return {
    usesThisHost: local.usesThisHost,
    async work(request, watch) {
      closeAll();
      const job = readJob(store, { key: workKey(request.id) });
      return job?.claim ? workedOf(job.answer, unknownUsage) : local.work(request, watch);
    },
    check(request, watch) {
      closeAll();
      return local.check(request, watch);
    },
    consult(request, watch) {
      closeAll();
      return local.consult(request, watch);
    },
  };
}
