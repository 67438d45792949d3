import { once } from "node:events";
import { serve as startServer } from "@pawl/http";
import { withHost, type GlobalOptions } from "../context.ts";
import { signInLink } from "../dashboard.ts";
import { bold } from "../format/line.ts";
import { listenForSignals } from "../signals.ts";
import { print, printJsonLine } from "../terminal/output.ts";

export interface ServeFlags {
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
export async function serve(
  { host, port, maxRuns, allowHost = [], link: wantsLink, ...limits }: ServeFlags,
  { json }: GlobalOptions,
): Promise<void> {
  const stop = listenForSignals(() => {});
  const server = await startServer({ host, port, maxRuns, limits, allowHosts: allowHost });
  const { url, adminToken } = server;
  const link = wantsLink ? await withHost(async (opened) => signInLink(opened, url)) : null;
  if (json) printJsonLine({ url, link, adminToken });
  else {
    print([["Pawl is listening on ", bold(url)]]);
    if (link) print([["Sign in to the dashboard: ", bold(link)]]);
    if (adminToken) print([["The admin token, which is shown only this once: ", bold(adminToken)]]);
  }

  if (!stop.signal.aborted) await once(stop.signal, "abort");
  await server.close();
  stop.release();
}
