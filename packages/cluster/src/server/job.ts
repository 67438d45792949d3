import path from "node:path";
import type { Home, Store } from "@pawl/engine";
import {
  interruptedWork,
  type AgentResult,
  type CheckResult,
  type Usage,
  type WorkResult,
} from "@pawl/engine/ports";
import type { Repository } from "@pawl/git";
import { digest } from "@pawl/process";
import type { LocalRunner } from "@pawl/runner";
import type { Call } from "../protocol/call.ts";
import { findJob, updateOpenJob, type JobRow } from "../store/jobs.ts";
import type { Activities } from "../temporal/activities.ts";

/** A worker's result, once the server has checked it and put it in its own terms. */
export type Answer =
  | WorkResult
  | CheckResult
  | ({ kind: "consulted" } & AgentResult)
  | { kind: "fault"; message: string; cure: string };

export type Job = Omit<JobRow, "call" | "answer"> & { call: Call | null; answer: Answer | null };

export interface ServerParts {
  home: Home;
  store: Store;
}

export interface RemoteRunnerParts extends ServerParts {
  repository: Repository;
  runId: string;
  activities: Activities;
  queue: string;
  /** Recovers the attempts that this machine had begun before the run became remote. */
  local: LocalRunner;
  /** Aborted when the server stops. Agents are then left at work, for the next server to find. */
  leaving?: AbortSignal;
}

export function readJob(store: Store, by: Parameters<typeof findJob>[1]): Job | undefined {
  return findJob(store, by) as Job | undefined;
}

/** The server accepts nothing more for a closed job. Whoever closes it first decides its answer. */
export function closeJob(store: Store, id: string, answer: Answer | null = null): void {
  updateOpenJob(store, id, { call: null, answer });
}

/** It takes a transaction, since a worker may be claiming the job through another process. */
export function closeUnclaimed(store: Store, id: string): boolean {
  return store.write(() => {
    if (readJob(store, { id })?.claim) return false;
    closeJob(store, id);
    return true;
  });
}

/** What a call is about, for a message. */
export function subjectOf({ request }: Call): string {
  return request.variables.PAWL_TASK_ID || "the ladder";
}

export function workKey(requestId: string): string {
  return `${requestId}/work`;
}

/** What a call of `work` gives for a job that a worker had. With no answer, it was lost or cancelled. */
export function workedOf(answer: Answer | null, usage: Usage): WorkResult {
  if (answer?.kind === "worked" || answer?.kind === "setup-failed") return answer;
  return { ...interruptedWork, usage };
}

/** Progress is passed on in a file, since the run's owner may be another process than the server. */
export function progressFile(home: Home, id: string, { request }: Call): string {
  return path.join(home.logs(request.id), `progress-${digest(id)}.json`);
}
