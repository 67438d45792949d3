import { PawlError } from "@pawl/errors";
import { workerName } from "../protocol/identity.ts";
import type { TemporalTarget } from "../temporal/connection.ts";
import { loadPoller } from "../temporal/poller.ts";
import { takeJob, type JobNews } from "./job.ts";
import { Mirrors, type MirrorParts } from "./mirrors.ts";
import { Abandoned, ServerClient } from "./server-client.ts";

export interface WorkerOptions {
  temporal: TemporalTarget;
  /** The address of `pawl serve`. */
  server: string;
  token: string;
  name: string;
  version: string;
  queue: string;
  slots: number;
  sandbox: boolean;
  /** Interrupts its jobs, which send what they have. */
  signal: AbortSignal;
  onNews: (news: WorkerNews) => void;
}

export type WorkerNews =
  | { type: "ready" }
  | { type: "waiting"; for: "server" | "temporal"; problem: string }
  | { type: "reconnected" }
  | ({ type: "job" } & JobNews);

/**
 * Takes jobs until the signal is aborted. It waits while the server or Temporal is away, and throws
 * if the server refuses the worker.
 */
export async function runWorker(parts: MirrorParts, options: WorkerOptions): Promise<void> {
  const { name, onNews } = options;
  const named = workerName.safeParse(name);
  if (!named.success)
    throw new PawlError(
      "usage",
      `A worker cannot be called ${JSON.stringify(name)}.`,
      `Give --name ${named.error.issues[0]?.message}.`,
    );

  const refused = new AbortController();
  const signal = AbortSignal.any([options.signal, refused.signal]);
  const [serverTrouble, temporalTrouble] = [
    troubleReporter("server", onNews),
    troubleReporter("temporal", onNews),
  ];
  const serverClient = new ServerClient({ ...options, stopping: signal, onTrouble: serverTrouble });
  const poll = await loadPoller({
    ...options,
    env: parts.env,
    signal,
    onTrouble: temporalTrouble,
    onReady() {
      temporalTrouble(null);
      onNews({ type: "ready" });
    },
  });
  await serverClient.send("hello", { method: "POST" }).catch((error: unknown) => {
    if (!(error instanceof Abandoned)) throw error;
  });

  const mirrors = new Mirrors(parts);
  const jobParts = {
    ...parts,
    ...options,
    serverClient,
    mirrors,
    onJob: (news: JobNews) => onNews({ type: "job", ...news }),
  };
  await poll((...job) =>
    takeJob(jobParts, ...job).catch((error: unknown) => refused.abort(error)),
  ).finally(() => mirrors.close());
  refused.signal.throwIfAborted();
}

function troubleReporter(
  what: "server" | "temporal",
  onNews: WorkerOptions["onNews"],
): (problem: string | null) => void {
  let last: string | null = null;
  return (problem) => {
    if (problem !== null && problem !== last) onNews({ type: "waiting", for: what, problem });
    // When Temporal is back, the `ready` news says so.
    if (problem === null && last !== null && what === "server") onNews({ type: "reconnected" });
    last = problem;
  };
}
