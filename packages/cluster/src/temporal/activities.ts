import type { ClusterSettings } from "@pawl/engine";
import type { Environment } from "@pawl/process";
import type { Client, Connection } from "@temporalio/client";
import type { Heartbeat, Call } from "../protocol/call.ts";
import { connectionOptions } from "./connection.ts";
import { loadClient } from "./sdk.ts";

export type ActivityState =
  | { kind: "open"; isCutOff: boolean }
  /** It has ended in any way, or Temporal has forgotten it. */
  | { kind: "over" }
  | { kind: "unknown"; problem: string };

export interface Activity {
  id: string;
  kind: Call["kind"];
  queue: string;
}

const answerWithinMs = 5000;

/** The server's side of Temporal. An activity carries its job's id and nothing else. Nothing here throws. */
export class Activities {
  readonly settings: ClusterSettings;
  readonly #connection: Connection;
  readonly #client: Client;

  private constructor(settings: ClusterSettings, connection: Connection, client: Client) {
    this.settings = settings;
    this.#connection = connection;
    this.#client = client;
  }

  /** Temporal need not be up. */
  static async open(settings: ClusterSettings, env: Environment): Promise<Activities> {
    const sdk = await loadClient();
    const connection = sdk.Connection.lazy({
      ...(await connectionOptions(settings, env)),
      // This turns off the SDK's retries. The caller retries, and meanwhile reports that Temporal is away.
      interceptors: [],
      channelArgs: { "grpc.max_reconnect_backoff_ms": 2000 },
    });
    const client = new sdk.Client({ connection, namespace: settings.namespace });
    return new Activities(settings, connection, client);
  }

  /** An id starts one activity, however often this is called. */
  start({ id, kind, queue }: Activity): Promise<ActivityState> {
    return this.#ask(async () => {
      await this.#client.activity.start(kind, {
        id,
        taskQueue: queue,
        // The worker itself enforces the time box and each rung's timeout.
        startToCloseTimeout: "30 days",
        heartbeatTimeout: this.settings.workerTimeoutMs,
        retry: { maximumAttempts: 1 },
        idConflictPolicy: "USE_EXISTING",
        idReusePolicy: "REJECT_DUPLICATE",
        // Checks and reviews go before new work, since they are nearer to landing.
        priority: { priorityKey: kind === "work" ? 3 : 1 },
      });
      return { kind: "open", isCutOff: false };
    });
  }

  look(id: string): Promise<ActivityState> {
    return this.#ask(async () => {
      const found = await this.#client.activity
        .getHandle(id)
        .describe({ includeHeartbeatDetails: true });
      if (found.status !== "RUNNING" && found.status !== "PAUSED") return { kind: "over" };
      return {
        kind: "open",
        isCutOff: (await found.getHeartbeatDetails<Heartbeat>())?.isCutOff === true,
      };
    });
  }

  /** Resolves when the activity ends, or sooner if Temporal fails or the signal is aborted. */
  async ending(id: string, signal: AbortSignal): Promise<void> {
    const result = (): Promise<unknown> => this.#client.activity.getHandle(id).result();
    await this.#connection.withAbortSignal(signal, result).catch(() => {});
  }

  cancel(id: string): Promise<ActivityState> {
    return this.#ask(async () => {
      await this.#client.activity.getHandle(id).cancel("Pawl no longer wants it");
      return { kind: "open", isCutOff: false };
    });
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  async #ask(call: () => Promise<ActivityState>): Promise<ActivityState> {
    try {
      return await this.#connection.withDeadline(Date.now() + answerWithinMs, call);
    } catch (thrown) {
      const error = thrown as Error;
      if (/^Activity(NotFound|ExecutionAlreadyStarted)Error$/.test(error.name))
        return { kind: "over" };
      return { kind: "unknown", problem: problemOf(error) };
    }
  }
}

const grpc = { deadlineExceeded: 4, unimplemented: 12, unavailable: 14 };

/** gRPC's messages hold the time of day, so they are replaced by words that stay the same. */
function problemOf(error: Error): string {
  const { code, details = error.message } = (error.cause ?? {}) as {
    code?: number;
    details?: string;
  };
  if (code === grpc.unimplemented)
    return "it has no standalone activities, which came with Temporal 1.31";
  if (code !== grpc.unavailable && code !== grpc.deadlineExceeded)
    return details.replace(/\.$/, "");
  return /certificate|SSL|TLS/.test(details)
    ? "no TLS connection can be made"
    : "it does not answer";
}
