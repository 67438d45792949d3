import { unknownUsage, type Runner, type Store } from "@pawl/engine";
import { deleteJobs, listOpenJobs } from "../store/jobs.ts";
import { closeJob, readJob, workedOf, workKey } from "./job.ts";

/**
 * This machine's runner, for a run that workers had before. What they finished is used, and no
 * attempt of theirs is made again under its id, which would write over its logs and its ref.
 */
export function takingBack(local: Runner, store: Store, runId: string): Runner {
  // Only the run's owner may close them, and only an owner makes calls.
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
