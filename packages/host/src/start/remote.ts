import { Activities, defaultQueue, RemoteRunner } from "@pawl/cluster";
import { liveServer, type ClusterSettings } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Parts } from "../parts.ts";
import { localRunner } from "../wiring/runner.ts";
import type { Prepared } from "./prepare.ts";

export { takingBack } from "@pawl/cluster";

export function assertFeedsWorkers(parts: Parts): void {
  clusterOf(parts);
}

/** Close it when done. `leaving` is aborted when the server stops. */
export async function remoteRunner(
  parts: Parts,
  { repository, row, settings: { config } }: Prepared,
  leaving?: AbortSignal,
): Promise<RemoteRunner> {
  return new RemoteRunner({
    ...parts,
    repository,
    runId: row.id,
    activities: await Activities.open(clusterOf(parts), parts.env),
    queue: config.queue ?? defaultQueue,
    local: localRunner(parts, repository, config),
    leaving,
  });
}

function clusterOf({ store, home }: Parts): ClusterSettings {
  const cluster = liveServer(store)?.cluster;
  if (cluster) return cluster;
  throw new PawlError(
    "environment",
    `A remote run needs a server that feeds workers, and ${home.dir} has none.`,
    "Start `pawl serve --temporal HOST:PORT`, or run it on this machine with --no-remote.",
  );
}
