import type { Host, RunListener } from "@pawl/host";
import { withHost } from "./context.ts";
import { SIGNAL_EXIT } from "./exit-code.ts";
import { permanentLines, progressLines } from "./format/event.ts";
import { listenForSignals } from "./signals.ts";
import { tell } from "./terminal/output.ts";

/** For a command that climbs the ladder outside a run: shows its progress under `label`, and stops at a signal. */
export async function withErrand(
  label: string,
  action: (host: Host, signal: AbortSignal, listener: Required<RunListener>) => Promise<number>,
): Promise<number> {
  const stop = listenForSignals(() => tell([["Stopping."]]));
  const listener: Required<RunListener> = {
    onEvent: (event) => tell(event.type === "notice" ? permanentLines(event, () => []) : []),
    onProgress: (progress) => tell(progressLines(progress, label)),
  };
  try {
    return await withHost((host) => action(host, stop.signal, listener));
  } catch (error) {
    const signal = stop.received();
    if (signal === null) throw error;
    return SIGNAL_EXIT[signal];
  } finally {
    stop.release();
  }
}
