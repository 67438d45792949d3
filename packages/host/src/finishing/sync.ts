import type { RunListener, Synced } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { runErrand, type ErrandRequest } from "../errand.ts";
import type { Parts } from "../parts.ts";

/** Merges the base into the run branch, live or not. */
export function sync(
  parts: Parts,
  request: ErrandRequest & { from?: string },
  listener: RunListener = {},
): Promise<Synced> {
  return runErrand(parts, request, listener, {
    name: "sync",
    command: { kind: "sync", from: request.from },
    resultIn(event) {
      if (event.type !== "run.synced") return undefined;
      const { id: _id, at: _at, runId: _runId, type: _type, ...synced } = event;
      if (synced.result !== "failed") return synced;
      throw new PawlError("environment", synced.message, "Mend that, and sync again.");
    },
  });
}
