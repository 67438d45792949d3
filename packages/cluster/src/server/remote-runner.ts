import { randomBytes } from "node:crypto";
import path from "node:path";
import { assertOwnedHere } from "@pawl/engine";
import {
  changeRef,
  interruptedCall,
  type AgentResult,
  type CheckRequest,
  type CheckResult,
  type ConsultRequest,
  type HoldUp,
  type Runner,
  type Watch,
  type WorkRequest,
  type WorkResult,
} from "@pawl/engine/ports";
import { PawlError } from "@pawl/errors";
import { readRefs, treeOf, type Ref } from "@pawl/git";
import { digest } from "@pawl/process";
import type { Call } from "../protocol/call.ts";
import { deleteJobs, insertJob, listOpenJobs } from "../store/jobs.ts";
import { JobFollower, type JobOutcome } from "./follow.ts";
import { readJob, subjectOf, workedOf, workKey, type RemoteRunnerParts } from "./job.ts";

const mostLosses = 4;

/** Carries out one run's attempts on workers. Each call is a job in the store and an activity in Temporal. */
export class RemoteRunner implements Runner {
  readonly usesThisHost = false;
  readonly #parts: RemoteRunnerParts;
  /** What each call in flight is waiting for, by the call's key. */
  readonly #holdUps = new Map<string, HoldUp | null>();
  /** How many workers in a row were lost, by task. */
  readonly #losses = new Map<string, number>();

  constructor(parts: RemoteRunnerParts) {
    this.#parts = parts;
  }

  async work(request: WorkRequest, watch: Watch): Promise<WorkResult> {
    const { local } = this.#parts;
    if (await local.hasBegun(request.id)) return local.work(request, watch);
    const { answer, usage, isLeft, wasClaimed } = await this.#send(
      workKey(request.id),
      { kind: "work", request: { ...request, earlier: await this.#keptBefore(request.id) } },
      watch,
    );
    if (isLeft) return { kind: "continuing" };
    return wasClaimed ? workedOf(answer, usage) : { kind: "not-begun" };
  }

  async consult(request: ConsultRequest, watch: Watch): Promise<AgentResult> {
    const key = `${request.id}/${request.role}-${request.round}`;
    const { answer, usage } = await this.#send(key, { kind: "consult", request }, watch);
    return answer?.kind === "consulted" ? answer : { ...interruptedCall, usage };
  }

  /** A ladder whose worker is lost is simply climbed again, since that costs only time. */
  async check(request: CheckRequest, watch: Watch): Promise<CheckResult> {
    const { store, repository } = this.#parts;
    // The key holds the tree and not the commit, since a restart builds the same candidate as a new commit.
    const commit = await treeOf(repository.git, request.commit);
    const key = `${request.id}/check-${digest({ ...request, commit })}`;
    await this.#dropOldChecks(request.id, key);
    while (!watch.signal.aborted) {
      const { id, answer } = await this.#send(key, { kind: "check", request }, watch);
      deleteJobs(store, { id });
      if (answer?.kind === "checked" || answer?.kind === "setup-failed") return answer;
    }
    return { kind: "interrupted" };
  }

  close(): Promise<void> {
    this.#parts.local.close();
    return this.#parts.activities.close();
  }

  /** Sends the call as a job, and again whenever the job ends before a worker has claimed it. */
  async #send(key: string, call: Call, watch: Watch): Promise<JobOutcome & { id: string }> {
    const { store } = this.#parts;
    const onHoldUp = (holdUp: HoldUp | null): void => {
      this.#holdUps.set(key, holdUp);
      this.#report(watch);
    };
    try {
      for (let unclaimed = 0; ; unclaimed++) {
        const id = this.#jobFor(key, call);
        const follower = new JobFollower(this.#parts, { id, call, watch, onHoldUp, unclaimed });
        const followed = await follower.follow();
        const { answer, isLeft, wasClaimed } = followed;
        if (answer?.kind === "fault") {
          deleteJobs(store, { id });
          throw new PawlError("environment", answer.message, answer.cure);
        }
        const isUnwanted =
          watch.signal.aborted || (call.kind === "work" && watch.isWindingDown?.());
        if (wasClaimed && !watch.signal.aborted) this.#countLoss(call, answer === null);
        if (wasClaimed || isLeft || isUnwanted) return { ...followed, id };
        deleteJobs(store, { id });
      }
    } finally {
      this.#holdUps.delete(key);
      this.#report(watch);
    }
  }

  async #keptBefore(requestId: string): Promise<Ref[]> {
    const [folder, attempt] = [
      path.posix.dirname(requestId),
      Number(path.posix.basename(requestId)),
    ];
    const earlier = [1, 2, 3, 4, 5].filter((back) => back < attempt);
    const names = earlier.map((back) => changeRef(`${folder}/${attempt - back}`));
    return names.length > 0 ? readRefs(this.#parts.repository.git, names) : [];
  }

  /** A loss costs no attempt, so a task that brings down its machine would go round the workers for ever. */
  #countLoss(call: Call, isLost: boolean): void {
    const what = subjectOf(call);
    const losses = (this.#losses.get(what) ?? 0) + 1;
    if (isLost) this.#losses.set(what, losses);
    else this.#losses.delete(what);
    if (isLost && losses >= mostLosses)
      throw new PawlError(
        "environment",
        `${losses} workers in a row were lost while they had ${what}.`,
        "See whether it uses up their memory, or whether they lose the network. It has cost no attempt.",
      );
  }

  /**
   * Finds or stores the call's job. Its id is stored before Temporal hears of it, and is random, so
   * that only a worker that was given the job can name it.
   */
  #jobFor(key: string, call: Call): string {
    const { store, runId, repository } = this.#parts;
    assertOwnedHere(store, runId);
    const earlier = readJob(store, { key });
    // A finished check is not reused, since the user may have mended the workers after it was red.
    if (earlier && (earlier.call !== null || call.kind !== "check")) return earlier.id;
    if (earlier) deleteJobs(store, earlier);
    const id = `${key}/${randomBytes(12).toString("base64url")}`;
    insertJob(store, {
      id,
      key,
      runId,
      checkout: repository.root,
      call,
      claim: null,
      answer: null,
    });
    return id;
  }

  /** An owner that died may have left a ladder running on a candidate that no longer exists. */
  async #dropOldChecks(requestId: string, but: string): Promise<void> {
    const { store, runId, activities } = this.#parts;
    assertOwnedHere(store, runId);
    for (const { id, key } of listOpenJobs(store, runId)) {
      if (!key.startsWith(`${requestId}/check-`) || key === but || this.#holdUps.has(key)) continue;
      deleteJobs(store, { id });
      await activities.cancel(id);
    }
  }

  #report(watch: Watch): void {
    const all = [...this.#holdUps.values()];
    watch.onReport?.({ type: "held-up", holdUp: all.includes(null) ? null : (all[0] ?? null) });
  }
}
