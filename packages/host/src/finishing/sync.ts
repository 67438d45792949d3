import { setTimeout as sleep } from "node:timers/promises";
import {
  hasLiveOwner,
  lastEventId,
  listEvents,
  retryIfOvertaken,
  sendCommand,
  startRun,
  type RunListener,
  type Synced,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Parts } from "../parts.ts";
import { selectRun, type RunSelector } from "../select.ts";
import { prepare } from "../start/prepare.ts";
import { localRunner } from "../wiring/runner.ts";

export interface SyncRequest extends RunSelector {
  signal?: AbortSignal;
}

/** Has the run's owner merge the base into its branch. If it has none, this process does. */
export async function sync(
  parts: Parts,
  request: SyncRequest,
  listener: RunListener = {},
): Promise<Synced> {
  const { store, clock } = parts;
  const which = { ...request, runId: (await selectRun(parts, request)).id };
  let after = lastEventId(store);
  for (let isAsked = false; !request.signal?.aborted; await sleep(isAsked ? 100 : 0)) {
    for (const event of listEvents(store, which.runId, { after })) {
      after = event.id;
      if (event.type !== "run.synced") continue;
      const { id: _id, at: _at, runId: _runId, type: _type, ...synced } = event;
      if (synced.result !== "failed") return synced;
      throw new PawlError("environment", synced.message, "Mend that, and sync again.");
    }
    if (!hasLiveOwner(await selectRun(parts, which), clock()))
      await retryIfOvertaken(() => syncHere(parts, which, listener));
    else if (!isAsked) await sendCommand(parts, which.runId, { kind: "sync" });
    isAsked = true;
  }
  throw new PawlError(
    "environment",
    "You stopped waiting, but the sync is still asked for.",
    "The run does it now if it is live, or else at its next start. `pawl logs -f` follows it.",
  );
}

async function syncHere(parts: Parts, request: SyncRequest, listener: RunListener): Promise<void> {
  const prepared = await prepare(parts, { ...request, flags: {}, withoutNewRungs: true });
  const runner = localRunner(parts, prepared.repository, prepared.settings.config);
  const kept = { ...prepared.settings.kept, handover: null };
  const { signal } = request;
  try {
    await startRun(prepared, { ...parts, runner, kept, listener, signal, onlySync: true }).finished;
  } finally {
    runner.close();
  }
}
