import { randomBytes } from "node:crypto";
import {
  deleteJobs,
  digest,
  insertJob,
  listOpenJobs,
  PawlError,
  treeOf,
  unknownUsage,
  type AgentResult,
  type CheckRequest,
  type CheckResult,
  type ConsultRequest,
  type HoldUp,
  type Repository,
  type Runner,
  type Watch,
  type WorkRequest,
  type WorkResult,
} from "@pawl/engine";
import type { Call } from "../protocol/call.ts";
import type { Activities } from "../temporal/activities.ts";
import { follow, type Followed } from "./follow.ts";
import { readJob, type ServerParts } from "./job.ts";

export interface RemoteRunnerParts extends ServerParts {
  repository: Repository;
  runId: string;
  activities: Activities;
  queue: string;
  /** Aborted when the server stops. Agents are then left at work, for the next server to find. */
  leaving?: AbortSignal;
}

/** Carries out one run's attempts on workers. Each call is a job in the store and an activity in Temporal. */
export class RemoteRunner implements Runner {
  readonly usesThisHost = false;
  readonly #parts: RemoteRunnerParts;
  /** Of each call in flight, by its key. */
  readonly #holdUps = new Map<string, HoldUp | null>();

  constructor(parts: RemoteRunnerParts) {
    this.#parts = parts;
  }

  async work(request: WorkRequest, watch: Watch): Promise<WorkResult> {
    const { answer, usage, isLeft } = await this.#send(
      `${request.id}/work`,
      { kind: "work", request },
      watch,
    );
    if (isLeft) return { kind: "continuing" };
    if (answer?.kind === "worked" || answer?.kind === "setup-failed") return answer;
    return { kind: "worked", ...interrupted, usage, change: null, lastActions: [], durationMs: 0 };
  }

  async consult(request: ConsultRequest, watch: Watch): Promise<AgentResult> {
    const key = `${request.id}/${request.role}-${request.round}`;
    const { answer, usage } = await this.#send(key, { kind: "consult", request }, watch);
    return answer?.kind === "consulted" ? answer : { ...interrupted, usage };
  }

  /** A ladder costs nothing but time, so one that is lost is simply climbed again. */
  async check(request: CheckRequest, watch: Watch): Promise<CheckResult> {
    const { store, repository } = this.#parts;
    // By tree, since a restart builds the same candidate as a new commit.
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
    return this.#parts.activities.close();
  }

  /** Sends it again for as long as it is lost before any worker has claimed it. */
  async #send(key: string, call: Call, watch: Watch): Promise<Followed & { id: string }> {
    const { store } = this.#parts;
    const onHoldUp = (holdUp: HoldUp | null): void => {
      this.#holdUps.set(key, holdUp);
      this.#report(watch);
    };
    try {
      for (;;) {
        const id = this.#jobFor(key, call);
        const followed = await follow(this.#parts, { id, call, watch, onHoldUp });
        const { answer, isLeft, wasClaimed } = followed;
        if (answer?.kind === "fault") {
          deleteJobs(store, { id });
          throw new PawlError("environment", answer.message, answer.cure);
        }
        if (wasClaimed || isLeft || watch.signal.aborted) return { ...followed, id };
        deleteJobs(store, { id });
      }
    } finally {
      this.#holdUps.delete(key);
      this.#report(watch);
    }
  }

  /** The id is stored before Temporal hears of it, and nobody who has not been given the job can guess it. */
  #jobFor(key: string, call: Call): string {
    const { store, runId, repository } = this.#parts;
    const earlier = readJob(store, { key });
    // The user may have mended the workers since a ladder was red.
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

  /** A dead owner may have left a ladder running on a candidate that is no more. */
  async #dropOldChecks(requestId: string, but: string): Promise<void> {
    const { store, runId, activities } = this.#parts;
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

const interrupted: AgentResult = {
  ending: { kind: "interrupted" },
  message: "",
  usage: unknownUsage,
};
