import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "@pawl/process";
import type { NativeConnection } from "@temporalio/worker";
import type { Heartbeat } from "../protocol/call.ts";
import { connectionOptions, type TemporalTarget } from "./connection.ts";
import { loadWorker } from "./sdk.ts";

export interface PollerOptions {
  temporal: TemporalTarget;
  env: Environment;
  name: string;
  queue: string;
  slots: number;
  /** Cancels the running activities, and ends the polling once they have returned. */
  signal: AbortSignal;
  onReady: () => void;
  onTrouble: (problem: string) => void;
}

/** It must not throw, since Temporal would store the error's text. `beat` is sent with each heartbeat. */
export type Handler = (id: string, cancelled: AbortSignal, beat: Heartbeat) => Promise<void>;

/** A cancel only arrives in the answer to a heartbeat. */
const beatEveryMs = 1000;

/** The worker's side of Temporal. Loading throws for what waiting would not mend, such as a missing package. */
export async function loadPoller(
  options: PollerOptions,
): Promise<(handle: Handler) => Promise<void>> {
  const { temporal, name, queue, slots, signal, onTrouble } = options;
  const [sdk, { Context }] = await loadWorker();
  const settings = await connectionOptions(temporal, options.env);

  async function poll(connection: NativeConnection, handle: Handler): Promise<void> {
    async function activity(): Promise<void> {
      const context = Context.current();
      const beat = { isCutOff: false };
      const timer = setInterval(() => context.heartbeat(beat), beatEveryMs);
      await handle(context.info.activityId, context.cancellationSignal, beat).finally(() =>
        clearInterval(timer),
      );
    }
    const worker = await sdk.Worker.create({
      connection,
      namespace: temporal.namespace,
      taskQueue: queue,
      identity: name,
      activities: { work: activity, check: activity, consult: activity },
      maxConcurrentActivityTaskExecutions: slots,
      maxHeartbeatThrottleInterval: beatEveryMs,
    });
    const running = worker.run();
    const stop = (): void => {
      if (worker.getState() === "RUNNING") worker.shutdown();
    };
    signal.addEventListener("abort", stop);
    if (signal.aborted) stop();
    else options.onReady();
    await running.finally(() => signal.removeEventListener("abort", stop));
  }

  return async (handle) => {
    if (signal.aborted) return;
    // The runtime is installed this late because it keeps the process alive until a connection is closed.
    sdk.Runtime.install({
      shutdownSignals: [],
      logger: new sdk.DefaultLogger("ERROR", ({ message }) => onTrouble(message)),
      telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" }, forward: {} } },
    });
    while (!signal.aborted) {
      try {
        const connection = await sdk.NativeConnection.connect(settings);
        await poll(connection, handle).finally(() => connection.close());
      } catch (error) {
        onTrouble(inPlainWords((error as Error).message));
        await sleep(1000, undefined, { signal }).catch(() => {});
      }
    }
  };
}

/** The SDK passes on its Rust core's errors as they are printed for debugging. */
function inPlainWords(message: string): string {
  if (/InvalidMessage|InvalidCertificate|AlertReceived/.test(message))
    return `no TLS connection can be made (${/error: (\w+(?:\(\w+\))?)/.exec(message)?.[1] ?? "refused"})`;
  if (message.includes("ConnectionRefused")) return "it does not answer";
  return /Status \{.*?message: "([^"]+)"/.exec(message)?.[1] ?? message;
}
