import type { RunListener } from "@pawl/engine";
import type { Parts } from "../parts.ts";
import { start, type LiveRun } from "../start/launch.ts";
import type { Prepared, RunRequest } from "../start/prepare.ts";
import { shipsByItself } from "./settings.ts";

/** Throws if the run is to ship and never could. Else it gives warnings. */
export async function checkForge(
  parts: Parts,
  prepared: Prepared,
  signal?: AbortSignal,
): Promise<string[]> {
  if (!shipsByItself(prepared.settings.config)) return [];
  return (await import("./watch.ts")).tryForge(parts, prepared, signal);
}

/** Starts a run in this process. The forges are loaded only if it is to ship as it works. */
export async function startAndShip(
  parts: Parts,
  request: RunRequest,
  listener: RunListener,
): Promise<LiveRun> {
  const { cwd, noVerify, signal } = request;
  let ships = false;
  const run = await start(parts, request, listener, async (prepared) => {
    ships = shipsByItself(prepared.settings.config);
    return checkForge(parts, prepared, signal);
  });
  if (!ships) return run;
  const which = { cwd, runId: run.status().id, noVerify, signal };
  const finished = import("./watch.ts").then(({ shipAlongside }) =>
    shipAlongside(parts, which, listener, run.finished),
  );
  return { ...run, finished };
}
