import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  asPawlError,
  changeRef,
  digest,
  PawlError,
  secretsOf,
  updateRefs,
  type Home,
  type Workspace,
} from "@pawl/engine";
import type { Environment } from "@pawl/process";
import type { Assignment, Beat, Call } from "../protocol/call.ts";
import type { Result } from "../protocol/messages.ts";
import { Abandoned, Refused, type Link } from "./link.ts";
import type { Mirrors } from "./mirrors.ts";
import { perform } from "./perform.ts";
import { Uplink, type Send } from "./uplink.ts";

export interface JobParts {
  name: string;
  home: Home;
  env: Environment;
  link: Link;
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
}

const flushEveryMs = 300;

/** Claims a job, does it and delivers it. It throws only what ends the worker. */
export async function takeJob(
  parts: JobParts,
  id: string,
  cancelled: AbortSignal,
  beat: Beat,
): Promise<void> {
  const send: Send = (route, message) =>
    parts.link.send(
      `jobs/${route}`,
      { ...message, query: { ...message.query, id } },
      (isCutOff) => (beat.isCutOff = isCutOff),
    );
  const deliver = (result: Result): Promise<void> =>
    send("result", { method: "POST", json: result });
  let tell: (state: JobNews["state"], fault?: string) => void = () => {};

  try {
    try {
      const assignment = await send("claim", {
        method: "POST",
        read: (response) => response.json() as Promise<Assignment>,
      });
      const { kind, request } = assignment.call;
      tell = (state, fault) => parts.onJob({ attempt: request.id, kind, state, fault });
      tell("started");
      await carryOut(parts, {
        localId: `job-${digest(id)}/1`,
        assignment,
        cancelled,
        send,
        deliver,
      });
      tell("delivered");
    } catch (error) {
      if (error instanceof Abandoned || (error instanceof Refused && error.isFinal)) throw error;
      const fault = faultOf(error);
      await deliver(fault);
      tell("delivered", fault.message);
    }
  } catch (error) {
    tell("dropped");
    if (error instanceof Refused && error.isFinal) throw error;
  }
}

interface Taken {
  localId: string;
  assignment: Assignment;
  cancelled: AbortSignal;
  send: Send;
  deliver: (result: Result) => Promise<void>;
}

/** What could not be delivered stays on this machine: its logs, and its change under a ref. */
async function carryOut(
  parts: JobParts,
  { localId, assignment, cancelled, send, deliver }: Taken,
): Promise<void> {
  const folder = parts.home.logs(localId);
  const copies = path.join(folder, "copies");
  const mirror = await parts.mirrors.for(assignment, send);
  const workspace = await workspaceHere(assignment, copies, parts.sandbox);
  const call = {
    ...assignment.call,
    request: { ...assignment.call.request, id: localId, workspace },
  } as Call;

  const uplink = new Uplink(folder, await secretsOf(parts.env, workspace.copy), send);
  const halt = new AbortController();
  const watch = {
    signal: AbortSignal.any([cancelled, halt.signal]),
    onProgress: uplink.add.bind(uplink),
  };
  const streaming = stream(uplink, halt.signal).finally(() => halt.abort());
  const performing = perform(call, { ...mirror, name: parts.name, folder, watch, send }).finally(
    () => halt.abort(),
  );
  await Promise.allSettled([streaming, performing]);
  await rm(copies, { recursive: true, force: true });

  await streaming;
  await uplink.finish();
  const result = await performing;
  await deliver(result);
  if (result.kind === "worked" && result.uncaptured) return;
  await updateRefs(mirror.repository.git, "delivered", [{ remove: changeRef(localId) }]);
  await rm(path.dirname(folder), { recursive: true, force: true });
}

async function stream(uplink: Uplink, signal: AbortSignal): Promise<void> {
  while (await sleep(flushEveryMs, true, { signal }).catch(() => false)) await uplink.flush();
}

async function workspaceHere(
  { call, copies }: Assignment,
  folder: string,
  sandbox: boolean,
): Promise<Workspace> {
  const { workspace } = call.request;
  for (const { path: name, mode, base64 } of copies) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), base64, { encoding: "base64", mode });
  }
  const isSent = (to: string): boolean =>
    copies.some((file) => `${file.path}/`.startsWith(`${to}/`));
  return {
    ...workspace,
    copy: workspace.copy
      .filter(({ to }) => isSent(to))
      .map(({ to }) => ({ from: path.join(folder, to), to })),
    sandbox: workspace.sandbox ?? (sandbox ? { domains: [], read: [], write: [] } : null),
  };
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
