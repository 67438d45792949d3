import { assertOwnedHere, liveServer } from "@pawl/engine";
import type { HoldUp, Usage, Watch } from "@pawl/engine/ports";
import type { Call } from "../protocol/call.ts";
import { ActivityWatcher } from "./activity-watcher.ts";
import {
  closeJob,
  closeUnclaimed,
  progressFile,
  readJob,
  subjectOf,
  type Answer,
  type RemoteRunnerParts,
} from "./job.ts";
import { ProgressRelay } from "./progress-relay.ts";

export interface FollowedJob {
  id: string;
  call: Call;
  watch: Watch;
  onHoldUp: (holdUp: HoldUp | null) => void;
  /** How many times the call was sent before and ended without a worker claiming it. */
  unclaimed: number;
}

export interface JobOutcome {
  /** Null if the job was lost or cancelled. */
  answer: Answer | null;
  wasClaimed: boolean;
  /** The job is still open, but this process has stopped following it. */
  isLeft: boolean;
  /** The agent's usage, as the worker last reported it. */
  usage: Usage;
}

const lookEveryMs = 200;
/** A shorter wait is not reported, since its start and end would each add an event. */
const reportWaitAfterMs = 2000;
/** How long a cancelled agent has to send what it had changed. */
const graceMs = 10_000;

/** Follows a job until its answer arrives, its worker is lost, or it is no longer wanted. */
export class JobFollower {
  readonly #parts: RemoteRunnerParts;
  readonly #job: FollowedJob;
  readonly #relay: ProgressRelay;
  readonly #activity: ActivityWatcher;
  readonly #startedAt = performance.now();
  #cancelledAt: number | null = null;

  constructor(parts: RemoteRunnerParts, job: FollowedJob) {
    const { home, store, activities, queue } = parts;
    const { id, call } = job;
    const isClaimed = Boolean(readJob(store, { id })?.claim);
    this.#parts = parts;
    this.#job = job;
    this.#relay = new ProgressRelay(progressFile(home, id, call), job.watch);
    this.#activity = new ActivityWatcher(activities, { id, kind: call.kind, queue }, isClaimed);
  }

  /** The outcome is always read from the job's row, since another process may be the one that closes it. */
  async follow(): Promise<JobOutcome> {
    const { store, runId, leaving } = this.#parts;
    const { id, call } = this.#job;
    try {
      for (;;) {
        const row = readJob(store, { id });
        await this.#relay.pass(row?.claim?.worker);
        // If the run has a new owner, that process follows the job, and this one must not close it.
        assertOwnedHere(store, runId);
        const wasClaimed = Boolean(row?.claim);
        const followed = { answer: row?.answer ?? null, wasClaimed, usage: this.#relay.usage };
        if (!row?.call) {
          await this.#relay.end();
          return { ...followed, isLeft: false };
        }
        if (leaving?.aborted && call.kind === "work") return { ...followed, isLeft: true };
        await this.#attend(wasClaimed);
        await this.#activity.wakeup.wait(lookEveryMs);
      }
    } finally {
      this.#activity.stop();
    }
  }

  /** Closes an open job that is unwanted or lost, or else says what it waits for. */
  async #attend(isClaimed: boolean): Promise<void> {
    const { store, activities } = this.#parts;
    const { id, call, watch } = this.#job;
    const isNotToBegin = call.kind === "work" && !isClaimed && watch.isWindingDown?.();
    if (isNotToBegin && closeUnclaimed(store, id)) {
      await activities.cancel(id);
      return;
    }

    const hasServer = Boolean(liveServer(store)?.cluster);
    // While the server is down, a worker that cannot reach it does not count as lost.
    if (!hasServer) this.#activity.resetCutOff();
    const { isLost } = this.#activity;
    if (watch.signal.aborted && this.#cancelledAt === null) {
      this.#cancelledAt = performance.now();
      await activities.cancel(id);
    }
    const isGivenUp = this.#isGivenUp(isClaimed);
    if (!isLost && !isGivenUp) return this.#tellOfHoldUp(hasServer, isClaimed);

    closeJob(store, id);
    if (!isGivenUp) await this.#reportLoss();
    this.#activity.wakeup.wake();
  }

  /** After a cancel, Pawl waits only for an agent that has started, and only for the grace period. */
  #isGivenUp(isClaimed: boolean): boolean {
    if (this.#cancelledAt === null) return false;
    const maySendWork =
      isClaimed && this.#job.call.kind !== "check" && !this.#parts.leaving?.aborted;
    return !maySendWork || performance.now() - this.#cancelledAt > graceMs;
  }

  async #reportLoss(): Promise<void> {
    const { store, activities } = this.#parts;
    const { id, call, watch } = this.#job;
    const { claim, answer } = readJob(store, { id }) ?? {};
    if (answer) return;
    // A worker that has only lost its way to the server is still at work, so it is told to stop.
    await activities.cancel(id);
    if (!claim) return;
    const message = `The worker ${claim.worker} was lost while it had ${subjectOf(call)}. That costs no attempt, and the work goes to the next worker.`;
    watch.onReport?.({ type: "warning", message });
  }

  #tellOfHoldUp(hasServer: boolean, isClaimed: boolean): void {
    const { unclaimed, onHoldUp } = this.#job;
    const isNeverClaimed = unclaimed > 1;
    if (!isNeverClaimed && performance.now() - this.#startedAt <= reportWaitAfterMs)
      return onHoldUp(null);
    if (!isNeverClaimed && !isClaimed) this.#relay.tellOfWait();
    const { problem } = this.#activity;
    onHoldUp(holdUpOf(this.#parts, { hasServer, isClaimed, isNeverClaimed, problem }));
  }
}

interface WaitState {
  hasServer: boolean;
  isClaimed: boolean;
  /** Workers keep taking the activity from Temporal, but never claim the job from this server. */
  isNeverClaimed: boolean;
  problem: string | null;
}

function holdUpOf(
  { activities, queue }: RemoteRunnerParts,
  { hasServer, isClaimed, isNeverClaimed, problem }: WaitState,
): HoldUp | null {
  if (!hasServer)
    return {
      reason: "no-server",
      message: "Waiting for `pawl serve --temporal`, which the workers get their code from.",
    };
  if (isClaimed) return null;
  const why = isNeverClaimed
    ? " A worker takes jobs from that queue but never claims them from this server: its --server may be wrong, or another server may share the queue."
    : "";
  return problem === null
    ? { reason: "no-worker", message: `Waiting for a worker on the queue ${queue}.${why}` }
    : {
        reason: "no-temporal",
        message: `Waiting for Temporal at ${activities.settings.address}: ${problem}.`,
      };
}
