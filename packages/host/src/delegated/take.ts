import { rmSync } from "node:fs";
import path from "node:path";
import {
  findRun,
  hasLiveOwner,
  lastEventId,
  listRuns,
  liveServer,
  withLock,
  type RunRow,
} from "@pawl/engine";
import type { Repository } from "@pawl/git";
import type { Parts } from "../parts.ts";
import { writeRunPlan } from "../service/plan-source.ts";
import { startAndShip } from "../shipping/start.ts";
import { detach } from "../start/detach.ts";
import type { Opening } from "../start/opening.ts";
import type { RunRequest } from "../start/prepare.ts";
import { sourceOf } from "../start/run-source.ts";
import { resolveOrder, withoutCopy, type Order } from "./order.ts";

/** What came of an order, as plain data. */
export interface Taken {
  runId: string;
  /** Null if the run was under way already, and nothing has been done. */
  start: { by: "server" | "process"; opening: Opening; afterEvent: number } | null;
}

export interface Taking {
  taken: Taken;
  /** If this process carries the run out. */
  finished?: Promise<unknown>;
}

/** Hands the run to the server if there is one, and else starts it in this process. */
export function take(
  parts: Parts,
  repository: Repository,
  order: Order,
  signal: AbortSignal,
): Promise<Taking> {
  const { store, home } = parts;
  // Of two equal orders at once, the second has to find the run of the first.
  return withLock(store, `delegated:${repository.commonDir}`, async () => {
    const resolved = await resolveOrder(parts, repository, order);
    const { request, inline } = resolved;
    const active = await findActive(parts, repository, request);
    if (active) return { taken: { runId: active.id, start: null } };
    if (inline) writeRunPlan(home, inline.id, inline.text);
    try {
      return await begin(parts, { ...request, signal });
    } catch (error) {
      if (inline && !findRun(store, inline.id))
        rmSync(path.dirname(home.plan(inline.id)), { recursive: true, force: true });
      throw withoutCopy(error, resolved);
    }
  });
}

async function findActive(
  { store, clock }: Parts,
  repository: Repository,
  request: RunRequest,
): Promise<RunRow | undefined> {
  const plan = request.runId ? null : (await sourceOf(store, repository, request)).plan;
  const isServed = Boolean(liveServer(store));
  return listRuns(store, repository.commonDir).find(
    (run) =>
      (run.id === request.runId || run.plan === plan) &&
      (hasLiveOwner(run, clock()) || (isServed && run.state === "queued")),
  );
}

async function begin(parts: Parts, request: RunRequest): Promise<Taking> {
  const afterEvent = lastEventId(parts.store);
  if (liveServer(parts.store)) {
    const { opening, run } = await detach(parts, request);
    return { taken: { runId: run.id, start: { by: "server", opening, afterEvent } } };
  }
  const run = await startAndShip(parts, request, {});
  const start = { by: "process", opening: run.opening, afterEvent } as const;
  return { taken: { runId: run.status().id, start }, finished: run.finished };
}
