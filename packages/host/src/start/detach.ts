import {
  findRun,
  liveServer,
  markProject,
  queueRun,
  readStatus,
  retryIfOvertaken,
  type Handover,
  type RunStatus,
} from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import type { Parts } from "../parts.ts";
import { selectRun } from "../select.ts";
import { shipsByItself } from "../shipping/settings.ts";
import { checkForge } from "../shipping/start.ts";
import { assertStartable } from "./launch.ts";
import { openingOf, type Opening } from "./opening.ts";
import { prepare, type Prepared, type RunRequest, type Serving } from "./prepare.ts";

export interface Detached {
  opening: Opening;
  run: RunStatus;
}

/** Hands a run to the server that is running on this home. */
export async function detach(parts: Parts, request: RunRequest): Promise<Detached> {
  if (!liveServer(parts.store)) {
    throw new PawlError(
      "environment",
      `No server is running on ${parts.home.dir}, so there is none to hand the run to.`,
      "Start `pawl serve`, or leave out --detach.",
    );
  }
  const { opening, runId } = await retryIfOvertaken(async () => {
    const handover = await prepareHandover(parts, request, {});
    return { opening: handover.opening, runId: handover.queue() };
  });
  return {
    opening,
    run: readStatus(parts.store, await selectRun(parts, { ...request, runId }), parts.clock()),
  };
}

export interface PendingHandover {
  prepared: Prepared;
  opening: Opening;
  /** Stores it, and gives the run's id. It may be called within a transaction. */
  queue: () => string;
}

/** Refuses whatever a start would refuse, while the one who asks is still there to hear it. */
export async function prepareHandover(
  parts: Parts,
  request: RunRequest,
  serving: Serving,
  newSpec?: string,
): Promise<PendingHandover> {
  const spec = newSpec ?? findRun(parts.store, request.runId ?? "")?.handover?.spec;
  const standIn = spec === undefined ? {} : { planBytes: unplanned };
  const prepared = await prepare(parts, request, { ...serving, ...standIn });
  const opening = await openingOf(parts, prepared);
  await assertStartable(parts, prepared);
  opening.warnings.push(...(await checkForge(parts, prepared, request.signal)));
  await markProject(parts, prepared.repository.commonDir);

  const { maxIterations, maxDuration } = request.flags;
  const handover: Handover = {
    maxIterations,
    maxDuration,
    noVerify: request.noVerify,
    spec,
    scope: prepared.scope,
    ships: shipsByItself(prepared.settings.config),
  };
  if (spec !== undefined && prepared.scope)
    throw new PawlError(
      "usage",
      "A spec has no tasks to choose from yet.",
      "Have it planned first, and start the run from that plan.",
    );
  const queue = (): string => {
    queueRun(parts, prepared, { ...prepared.settings.kept, handover });
    return prepared.row.id;
  };
  const shown = spec === undefined ? opening : { ...opening, planCommands: [] };
  return { prepared, opening: shown, queue };
}

/** Stands in while a spec has no tasks yet, and is never stored. A planned task always has a check. */
const unplanned = Buffer.from(
  JSON.stringify({ tasks: [{ title: "To be planned", verify: ["true"] }] }),
);
