import { PawlError } from "@pawl/errors";
import { evictIfGone } from "./eviction.ts";
import { isKnownDead, isThisProcess, thisProcess } from "./holder.ts";
import { findRun, insertRun, touchRun, updateRun, type RunRow } from "./runs.ts";
import type { Store } from "./store.ts";

const leaseMs = 30_000;
export const renewEveryMs = 5000;

/** A dead owner on this machine is recognised at once. A frozen or remote one, when its lease ends. */
export function hasLiveOwner({ owner, leaseUntil }: RunRow, now: number): boolean {
  return owner !== null && leaseUntil > now && !isKnownDead(owner);
}

export class LostOwnership extends PawlError {
  constructor(runId: string) {
    super(
      "environment",
      `Another process has taken over run ${runId}, so this one stops.`,
      "Follow the run with `pawl status` or `pawl logs -f`.",
    );
  }
}

export class BranchTaken extends PawlError {
  constructor({ id, branch, owner }: RunRow) {
    const holder = owner
      ? `process ${owner.pid} on ${owner.host} has it`
      : "it is queued for the server";
    super(
      "environment",
      `Run ${id} is already working on ${branch}: ${holder}.`,
      "Follow it with `pawl status` or `pawl logs -f`, stop it first, or name another branch.",
    );
  }
}

/** For writes that the epoch does not protect, such as those to a worker's job. */
export function assertOwnedHere(store: Store, runId: string): void {
  const owner = findRun(store, runId)?.owner;
  if (!owner || !isThisProcess(owner)) throw new LostOwnership(runId);
}

/** Makes this process the owner of a free run, in a new epoch. One that is not stored yet is stored now. */
export function claimRun(store: Store, draft: RunRow, now: number): RunRow {
  return store.write(() => {
    const stored = findRun(store, draft.id);
    if (!stored) insertRun(store, draft);
    return takeEpoch(store, stored ?? draft, now);
  });
}

/** From here on, every write of an earlier owner fails. */
export function takeEpoch(store: Store, row: RunRow, now: number): RunRow {
  // The old owner's lease is about to be overwritten, and it may be the only sign that the owner is gone.
  if (row.owner) evictIfGone(store, row.owner, now);
  const lease = { owner: thisProcess(), epoch: row.epoch + 1, leaseUntil: now + leaseMs };
  updateRun(store, row.id, lease);
  return { ...row, ...lease };
}

export function releaseRun(store: Store, row: RunRow): void {
  touchRun(store, row, { owner: null, leaseUntil: 0 });
}

export function renewLease(store: Store, row: RunRow, now: number): void {
  if (!touchRun(store, row, { leaseUntil: now + leaseMs })) throw new LostOwnership(row.id);
}
