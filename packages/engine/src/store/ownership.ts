import { PawlError } from "@pawl/errors";
import {
  GitError,
  publish,
  resolve,
  updateRefs,
  writeBlob,
  type Git,
  type Repository,
} from "@pawl/git";
import type { Clock } from "../ports/clock.ts";
import { evictIfGone } from "./eviction.ts";
import { isKnownDead, isThisProcess, thisProcess } from "./holder.ts";
import { findRun, insertRun, listRuns, touchRun, updateRun, type RunRow } from "./runs.ts";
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

export function assertBranchFree(
  store: Store,
  { id, repository, branch }: RunRow,
  now: number,
): void {
  const rival = listRuns(store, repository).find(
    (run) =>
      run.branch === branch &&
      (hasLiveOwner(run, now) || (run.state === "queued" && run.id !== id)),
  );
  if (rival) throw new BranchTaken(rival);
}

/** For what the epoch does not fence, such as a worker's job. */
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
  // Its lease is about to be written over, and may be all that says that it is gone.
  if (row.owner) evictIfGone(store, row.owner, now);
  const lease = { owner: thisProcess(), epoch: row.epoch + 1, leaseUntil: now + leaseMs };
  updateRun(store, row.id, lease);
  return { ...row, ...lease };
}

export function releaseRun(store: Store, row: RunRow): void {
  touchRun(store, row, { owner: null, leaseUntil: 0 });
}

/** The epoch fences the database. This carries it into git, where it fences the branch too. */
export class Ownership {
  /** Put it in every transaction that moves the branch. */
  readonly fence: { ref: string; verify: string };
  readonly #store: Store;
  readonly #git: Git;
  readonly #clock: Clock;
  readonly #row: RunRow;

  private constructor(store: Store, git: Git, clock: Clock, row: RunRow, token: string) {
    this.#store = store;
    this.#git = git;
    this.#clock = clock;
    this.#row = row;
    this.fence = { ref: `refs/pawl/${row.id}/owner`, verify: token };
  }

  static async take(
    store: Store,
    repository: Repository,
    clock: Clock,
    row: RunRow,
  ): Promise<Ownership> {
    const { git } = repository;
    const token = await writeBlob(git, JSON.stringify([row.epoch, row.owner]));
    const ownership = new Ownership(store, git, clock, row, token);
    const { ref } = ownership.fence;
    for (;;) {
      // In this order, an owner that froze here cannot overwrite the ref of the one that came after.
      const from = await resolve(git, ref);
      ownership.renew();
      try {
        await publish(repository, token, () =>
          updateRefs(git, "own the run", [{ ref, to: token, from }]),
        );
        return ownership;
      } catch (error) {
        if (!(error instanceof GitError) || (await resolve(git, ref)) === from) throw error;
      }
    }
  }

  renew(): void {
    const leaseUntil = this.#clock() + leaseMs;
    if (!touchRun(this.#store, this.#row, { leaseUntil })) throw new LostOwnership(this.#row.id);
  }

  async assertHeld(): Promise<void> {
    const held =
      findRun(this.#store, this.#row.id)?.epoch === this.#row.epoch &&
      (await resolve(this.#git, this.fence.ref)) === this.fence.verify;
    if (!held) throw new LostOwnership(this.#row.id);
  }
}
