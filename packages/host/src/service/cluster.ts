import { Activities, sweepJobs, WorkerApi, type Identity } from "@pawl/cluster";
import type { ClusterSettings } from "@pawl/engine";
import manifest from "../../../../package.json" with { type: "json" };
import type { Parts } from "../parts.ts";
import type { ServiceLog } from "./log.ts";

/** What a server does for its workers. */
export interface Cluster {
  /** Throws for a worker of a version that it cannot work with. */
  apiFor(worker: Identity): WorkerApi;
  close(): Promise<void>;
}

const sweepEveryMs = 2000;

export async function openCluster(
  parts: Parts,
  settings: ClusterSettings,
  log: ServiceLog,
): Promise<Cluster> {
  const activities = await Activities.open(settings, parts.env);
  const sweep = (): Promise<void> =>
    sweepJobs(parts.store, activities, parts.clock()).catch((error: unknown) =>
      log.error({ err: error }, "could not sweep jobs"),
    );
  const timer = setInterval(() => void sweep(), sweepEveryMs).unref();
  return {
    apiFor: (worker) => new WorkerApi({ ...parts, version: manifest.version }, worker),
    close() {
      clearInterval(timer);
      return activities.close();
    },
  };
}
