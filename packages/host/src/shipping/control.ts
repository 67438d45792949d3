import { setTimeout as sleep } from "node:timers/promises";
import {
  findRun,
  findTask,
  hasLiveOwner,
  isSettled,
  listTasks,
  liveServer,
  sendCommand,
  BranchTaken,
  type RunControl,
  type RunListener,
  type RunRow,
} from "@pawl/engine";
import type { ErrandRequest } from "../errand.ts";
import { sync } from "../finishing/sync.ts";
import type { Parts } from "../parts.ts";

/** How far a pass goes to get a task done. */
export interface Manner {
  /** It waits for a run that another process drives. Else the next pass looks again. */
  waits: boolean;
  /** Whether it may start the run, as that is now, for those tasks alone. */
  mayStart: (row: RunRow) => boolean;
}

export function controlOf(
  parts: Parts,
  request: ErrandRequest & { runId: string },
  listener: RunListener,
  { waits, mayStart }: Manner,
): RunControl {
  const { store, clock } = parts;
  const { runId, signal } = request;
  const isOpen = (id: string): boolean => {
    const task = findTask(store, runId, id);
    return task !== undefined && !isSettled(task) && !task.snapshot.context.blocked;
  };
  /** A task of shipping's has reopened a complete run, and only a start completes it again. */
  const isUnfinished = ({ snapshot }: RunRow): boolean =>
    snapshot.context.stop?.reason === "steered" && listTasks(store, runId).every(isSettled);

  async function workOn(only: readonly string[]): Promise<void> {
    for (let row = findRun(store, runId); row; row = findRun(store, runId)) {
      if (!only.some(isOpen) && !isUnfinished(row)) return;
      const isDriven = hasLiveOwner(row, clock()) || (row.state === "queued" && liveServer(store));
      if (!isDriven) return startFor(row, only);
      if (!waits) return;
      await sleep(100, undefined, { signal });
    }
  }

  async function startFor(row: RunRow, only: readonly string[]): Promise<void> {
    // Whoever has paused or cancelled the run wants no agent at work.
    if (row.state === "paused" || row.state === "cancelled" || !mayStart(row)) return;
    const { start } = await import("../start/launch.ts");
    const noVerify = request.noVerify ?? row.handover?.noVerify;
    const wanted = { ...request, noVerify, flags: {}, only: [...only], withoutNewRungs: true };
    try {
      await (
        await start(parts, { ...wanted, withoutTracker: true }, listener)
      ).finished;
    } catch (error) {
      if (!(error instanceof BranchTaken)) throw error;
    }
    signal?.throwIfAborted();
  }

  return {
    send: (command) => sendCommand(parts, runId, command),
    sync: (from) => sync(parts, { ...request, from }, listener),
    workOn,
  };
}
