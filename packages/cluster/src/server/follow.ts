import { assertOwnedHere, liveServer, type HoldUp, type Usage, type Watch } from "@pawl/engine";
import type { Call } from "../protocol/call.ts";
import { closeJob, closeUnclaimed, readJob, subjectOf, type Answer } from "./job.ts";
import { Relay } from "./relay.ts";
import type { RemoteRunnerParts } from "./remote-runner.ts";
import { Tracker } from "./tracker.ts";

export interface Following {
  id: string;
  call: Call;
  watch: Watch;
  onHoldUp: (holdUp: HoldUp | null) => void;
  /** How often it has been sent before, and has ended with no worker claiming it. */
  unclaimed: number;
}

export interface Followed {
  /** Null if the job was lost or cancelled. */
  answer: Answer | null;
  wasClaimed: boolean;
  /** It is still open, and this process no longer follows it. */
  isLeft: boolean;
  /** The last that the agent was heard to have used. */
  usage: Usage;
}

const lookEveryMs = 200;
/** A shorter wait is not worth two events. */
const patienceMs = 2000;
/** How long a cancelled agent has to send what it had changed. */
const graceMs = 10_000;

/** Sees a job through: until its answer is in, its worker is lost, or it is no longer wanted. */
export class Follower {
  readonly #parts: RemoteRunnerParts;
  readonly #job: Following;
  readonly #relay: Relay;
  readonly #tracker: Tracker;
  readonly #startedAt = performance.now();
  #cancelledAt: number | null = null;

  constructor(parts: RemoteRunnerParts, job: Following) {
    const { home, store, activities, queue } = parts;
    const { id, call } = job;
    const isClaimed = Boolean(readJob(store, { id })?.claim);
    this.#parts = parts;
    this.#job = job;
    this.#relay = new Relay(home, job);
    this.#tracker = new Tracker(activities, { id, kind: call.kind, queue }, isClaimed);
  }

  /** Whoever closes the job, the outcome is read from its row. */
  async follow(): Promise<Followed> {
    const { store, runId, leaving } = this.#parts;
    const { id, call } = this.#job;
    try {
      for (;;) {
        const row = readJob(store, { id });
        await this.#relay.pass(row?.claim?.worker);
        // The run's next owner follows the same job, which is then not this one's to end.
        assertOwnedHere(store, runId);
        const wasClaimed = Boolean(row?.claim);
        const followed = { answer: row?.answer ?? null, wasClaimed, usage: this.#relay.usage };
        if (!row?.call) {
          await this.#relay.end();
          return { ...followed, isLeft: false };
        }
        if (leaving?.aborted && call.kind === "work") return { ...followed, isLeft: true };
        await this.#attend(wasClaimed);
        await this.#tracker.wakeup.wait(lookEveryMs);
      }
    } finally {
      this.#tracker.stop();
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
    // No worker is to blame for not reaching a server that is down.
    if (!hasServer) this.#tracker.forgiveCutOff();
    const { isLost } = this.#tracker;
    if (watch.signal.aborted && this.#cancelledAt === null) {
      this.#cancelledAt = performance.now();
      await activities.cancel(id);
    }
    const isGivenUp = this.#isGivenUp(isClaimed);
    if (!isLost && !isGivenUp) return this.#tellOfHoldUp(hasServer, isClaimed);

    closeJob(store, id);
    if (!isGivenUp) await this.#reportLoss();
    this.#tracker.wakeup.wake();
  }

  /** After a cancel, only an agent that has begun is waited for, and not for long. */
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
    // One that is only cut off from the server is still at work.
    await activities.cancel(id);
    if (!claim) return;
    const message = `The worker ${claim.worker} was lost while it had ${subjectOf(call)}. That costs no attempt, and the work goes to the next worker.`;
    watch.onReport?.({ type: "warning", message });
  }

  #tellOfHoldUp(hasServer: boolean, isClaimed: boolean): void {
    const { unclaimed, onHoldUp } = this.#job;
    const isMisled = unclaimed > 1;
    if (!isMisled && performance.now() - this.#startedAt <= patienceMs) return onHoldUp(null);
    if (!isMisled && !isClaimed) this.#relay.tellOfWait();
    const { problem } = this.#tracker;
    onHoldUp(holdUpOf(this.#parts, { hasServer, isClaimed, isMisled, problem }));
  }
}

interface Signs {
  hasServer: boolean;
  isClaimed: boolean;
  /** Workers take the job from Temporal, and never come for it. */
  isMisled: boolean;
  problem: string | null;
}

function holdUpOf(
  { activities, queue }: RemoteRunnerParts,
  { hasServer, isClaimed, isMisled, problem }: Signs,
): HoldUp | null {
  if (!hasServer)
    return {
      reason: "no-server",
      message: "Waiting for `pawl serve --temporal`, which the workers get their code from.",
    };
  if (isClaimed) return null;
  const why = isMisled
    ? " One takes jobs there but never fetches them: its --server may be wrong, or another server may share the queue."
    : "";
  return problem === null
    ? { reason: "no-worker", message: `Waiting for a worker on the queue ${queue}.${why}` }
    : {
        reason: "no-temporal",
        message: `Waiting for Temporal at ${activities.settings.address}: ${problem}.`,
      };
}
