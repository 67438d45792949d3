import { once } from "node:events";
import { parseDuration, PawlError } from "@pawl/host";
import type { ClusterSettings } from "@pawl/host/service";
import { serve as startServer } from "@pawl/http";
import { withHost, type GlobalOptions } from "../context.ts";
import { linkTerms, signInLink } from "../dashboard.ts";
import { bold, dim } from "../format/line.ts";
import { temporalTarget, type TemporalFlags } from "../program/temporal.ts";
import { listenForSignals } from "../signals.ts";
import { print, printJsonLine } from "../terminal/output.ts";

export interface ServeFlags extends Omit<TemporalFlags, "temporal"> {
  temporal?: string;
  workerTimeout: string;
  host: string;
  port: number;
  slots?: number;
  verifySlots?: number;
  dailyCost?: number;
  maxRuns: number;
  allowHost?: string[];
  link: boolean;
}

/** Its log goes to stderr, as JSON. What a person needs, the token among it, goes to stdout. */
export async function serve(flags: ServeFlags, { json }: GlobalOptions): Promise<void> {
  const {
    host,
    port,
    maxRuns,
    allowHost = [],
    link: wantsLink,
    slots,
    verifySlots,
    dailyCost,
  } = flags;
  const [limits, cluster] = [{ slots, verifySlots, dailyCost }, clusterOf(flags)];
  const stop = listenForSignals(() => {});
  const server = await startServer({ host, port, maxRuns, limits, cluster, allowHosts: allowHost });
  const { url, adminToken } = server;
  const link = wantsLink ? await withHost(async (opened) => signInLink(opened, url).link) : null;
  if (json) printJsonLine({ url, link, adminToken });
  else {
    print([["Pawl is listening on ", bold(url)]]);
    if (link) print([["Sign in to the dashboard: ", bold(link)], [dim(linkTerms)]]);
    if (adminToken) print([["The admin token, which is shown only this once: ", bold(adminToken)]]);
  }

  if (!stop.signal.aborted) await once(stop.signal, "abort");
  await server.close();
  stop.release();
}

function clusterOf({ temporal, workerTimeout, ...flags }: ServeFlags): ClusterSettings | undefined {
  if (temporal === undefined) return undefined;
  const workerTimeoutMs = parseDuration(workerTimeout) ?? 0;
  // A worker sends a heartbeat every second, so a shorter timeout would lose healthy workers.
  if (workerTimeoutMs < 3000)
    throw new PawlError(
      "usage",
      "--worker-timeout must be a duration of 3s or more.",
      "Give one with its unit, such as 40s or 2m.",
    );
  return { ...temporalTarget({ ...flags, temporal }), workerTimeoutMs };
}
