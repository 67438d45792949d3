import type { LoggedEvent, RunSelector, RunStatus } from "@pawl/host";
import type { Call } from "./toolbox.ts";

interface Wait {
  seconds: number;
  after?: number;
  until?: (event: LoggedEvent) => boolean;
}

/** The status once the run is at rest, the event has come or the time is up. */
export async function statusAfter(
  { project: { host }, signal }: Call,
  which: RunSelector,
  { seconds, after = Number.MAX_SAFE_INTEGER, until }: Wait,
): Promise<RunStatus> {
  const enough = new AbortController();
  const stop = (): void => enough.abort();
  const timer = setTimeout(stop, seconds * 1000);
  signal.addEventListener("abort", stop);
  try {
    if (seconds > 0 && !signal.aborted)
      for await (const event of host.events(which, { after, signal: enough.signal }))
        if (until?.(event)) break;
  } finally {
    clearTimeout(timer);
  }
  return host.status(which);
}
