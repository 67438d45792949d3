import { liveServer, type HoldUp, type Usage, type Watch } from "@pawl/engine";
import type { Call } from "../protocol/call.ts";
import { closeJob, closeUnclaimed, readJob, type Answer } from "./job.ts";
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
export async function follow(parts: RemoteRunnerParts, following: Following): Promise<Followed> {
  const { store, activities, queue, leaving } = parts;
  const { id, call, watch } = following;
  const relay = new Relay(parts.home, following);
  const isClaimed = (): boolean => Boolean(readJob(store, { id })?.claim);
  const tracker = new Tracker(activities, { id, kind: call.kind, queue }, isClaimed);
  const startedAt = performance.now();
  let abortedAt: number | undefined;

  try {
    for (; ; await tracker.news(lookEveryMs)) {
      const job = readJob(store, { id });
      const claim = job?.claim ?? null;
      await relay.pass(claim?.worker);
      const followed = {
        answer: job?.answer ?? null,
        wasClaimed: claim !== null,
        usage: relay.usage,
      };
      if (!job?.call) return await relay.end().then(() => ({ ...followed, isLeft: false }));
      if (leaving?.aborted && call.kind === "work") return { ...followed, isLeft: true };

      if (call.kind === "work" && !claim && watch.isWindingDown?.() && closeUnclaimed(store, id)) {
        await activities.cancel(id);
        continue;
      }

      const hasServer = Boolean(liveServer(store)?.cluster);
      // No worker is to blame for not reaching a server that is down.
      if (!hasServer) tracker.forgiveCutOff();
      const isLost = tracker.isLost;
      if (watch.signal.aborted && abortedAt === undefined) {
        abortedAt = performance.now();
        await activities.cancel(id);
      }
      const isWorthWaitingFor = claim !== null && call.kind !== "check" && !leaving?.aborted;
      const isGivenUp =
        abortedAt !== undefined && (!isWorthWaitingFor || performance.now() - abortedAt > graceMs);
      if (isLost || isGivenUp) {
        closeJob(store, id);
        if (!isGivenUp) await giveUp(parts, following);
        tracker.wake();
      } else {
        const isMisled = following.unclaimed > 1;
        const isLate = isMisled || performance.now() - startedAt > patienceMs;
        if (isLate && !isMisled && !claim) relay.tellOfWait();
        const signs = { hasServer, isClaimed: claim !== null, isMisled, problem: tracker.problem };
        following.onHoldUp(isLate ? holdUpOf(parts, signs) : null);
      }
    }
  } finally {
    tracker.stop();
  }
}

async function giveUp(
  { store, activities }: RemoteRunnerParts,
  { id, call, watch }: Following,
): Promise<void> {
  const { claim, answer } = readJob(store, { id }) ?? {};
  if (answer) return;
  // One that is only cut off from the server is still at work.
  await activities.cancel(id);
  if (!claim) return;
  const what = call.request.variables.PAWL_TASK_ID || "the ladder";
  const message = `The worker ${claim.worker} was lost while it had ${what}. That costs no attempt, and the work goes to the next worker.`;
  watch.onReport?.({ type: "warning", message });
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
