import { rm } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Home } from "@pawl/engine";
import { changeRef } from "@pawl/engine/ports";
import { asPawlError, PawlError } from "@pawl/errors";
import { resolveCommit, updateRefs } from "@pawl/git";
import { digest, type Environment } from "@pawl/process";
import { readUncaptured, secretsOf } from "@pawl/runner";
import type { Assignment, Call, Heartbeat } from "../protocol/call.ts";
import type { Result } from "../protocol/messages.ts";
import { JobClient } from "./job-client.ts";
import { LogUploader, type Send } from "./log-uploader.ts";
import type { Mirror, Mirrors } from "./mirrors.ts";
import { perform } from "./perform.ts";
import { Abandoned, Refused, type ServerClient } from "./server-client.ts";
import { unpack } from "./unpack.ts";

export interface JobParts {
  name: string;
  home: Home;
  env: Environment;
  serverClient: ServerClient;
  mirrors: Mirrors;
  /** Sandbox every job, whether or not its run asks for that. */
  sandbox: boolean;
  onJob: (news: JobNews) => void;
}

export interface JobNews {
  /** As in `RUN/TASK/ATTEMPT`. */
  attempt: string;
  kind: Call["kind"];
  state: "started" | "delivered" | "dropped";
  /** What went wrong on this machine. */
  fault?: string;
  /** Where a change is that the server never got. */
  kept?: string;
}

const flushEveryMs = 300;

/** Claims a job, does it and delivers the result. It throws only an error that must end the worker. */
export async function takeJob(
  parts: JobParts,
  id: string,
  cancelled: AbortSignal,
  beat: Heartbeat,
): Promise<void> {
  const client = new JobClient(parts.serverClient, id, beat);
  // No attempt has the number 0, so the files of earlier ones can lie beside it.
  const job: ClaimedJob = { localId: `job-${digest(id)}/0`, cancelled, client, mirror: null };
  const deliver = (result: Result): Promise<void> =>
    client.send("result", { method: "POST", json: result });
  let tell: (news: Omit<JobNews, "attempt" | "kind">) => void = () => {};

  try {
    try {
      const assignment = await client.send("claim", {
        method: "POST",
        read: (response) => response.json() as Promise<Assignment>,
      });
      const { kind, request } = assignment.call;
      tell = (news) => parts.onJob({ attempt: request.id, kind, ...news });
      tell({ state: "started" });
      const result = await client.whileWanted((closed) => carryOut(parts, job, assignment, closed));
      await deliver(result);
      if (!(result.kind === "worked" && result.uncaptured)) await forget(parts.home, job);
      tell({ state: "delivered" });
    } catch (error) {
      if (error instanceof Abandoned || (error instanceof Refused && error.isFinal)) throw error;
      const fault = faultOf(error);
      await deliver(fault);
      tell({ state: "delivered", fault: fault.message, kept: await keepOrForget(parts.home, job) });
    }
  } catch (error) {
    tell({ state: "dropped", kept: await keepOrForget(parts.home, job) });
    if (error instanceof Refused && error.isFinal) throw error;
  }
}

interface ClaimedJob {
  localId: string;
  cancelled: AbortSignal;
  client: JobClient;
  mirror: Mirror | null;
}

async function carryOut(
  parts: JobParts,
  job: ClaimedJob,
  assignment: Assignment,
  closed: AbortSignal,
): Promise<Result> {
  const send: Send = (route, message) => job.client.send(route, { ...message, signal: closed });
  const folder = parts.home.logs(job.localId);
  const copies = path.join(folder, "copies");
  const mirror = (job.mirror = await parts.mirrors.for(assignment, send));
  const paths = { id: job.localId, copies, task: path.dirname(folder), sandbox: parts.sandbox };
  const call = await unpack(assignment, paths);

  const uploader = new LogUploader(
    folder,
    await secretsOf(parts.env, call.request.workspace.copy),
    send,
  );
  const halt = new AbortController();
  const watch = {
    signal: AbortSignal.any([job.cancelled, closed, halt.signal]),
    onProgress: uploader.add.bind(uploader),
  };
  const streaming = stream(uploader, halt.signal).finally(() => halt.abort());
  const performing = perform(call, { ...mirror, name: parts.name, folder, watch, send }).finally(
    () => halt.abort(),
  );
  await Promise.allSettled([streaming, performing]);
  await rm(copies, { recursive: true, force: true });

  closed.throwIfAborted();
  await streaming;
  await uploader.finish();
  return performing;
}

async function stream(uploader: LogUploader, signal: AbortSignal): Promise<void> {
  while (await sleep(flushEveryMs, true, { signal }).catch(() => false)) await uploader.flush();
}

/** Keeps an undelivered change with its logs, and says where it is. With no change, it removes the job's files. */
async function keepOrForget(home: Home, job: ClaimedJob): Promise<string | undefined> {
  const [repository, ref] = [job.mirror?.repository, changeRef(job.localId)];
  if (repository && (await resolveCommit(repository.git, ref).catch(() => null)))
    return `${ref} in ${repository.root}`;
  // Files that no commit could hold lie among the logs.
  if (await readUncaptured(home.logs(job.localId))) return home.logs(job.localId);
  await forget(home, job);
  return undefined;
}

/** Failing to tidy up is no reason to fail the job. */
async function forget(home: Home, { localId, mirror }: ClaimedJob): Promise<void> {
  await Promise.allSettled([
    mirror && updateRefs(mirror.repository.git, "delivered", [{ remove: changeRef(localId) }]),
    rm(path.dirname(home.logs(localId)), { recursive: true, force: true }),
  ]);
}

function faultOf(thrown: unknown): Extract<Result, { kind: "fault" }> {
  const error = asPawlError(thrown);
  return error instanceof PawlError
    ? { kind: "fault", message: error.message, cure: error.cure }
    : {
        kind: "fault",
        message: `Internal error: ${(error as Error).stack}`,
        cure: "This is a fault in Pawl.",
      };
}
