import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { SIGNAL_EXIT } from "../exit-code.ts";
import { permanentLines, progressLines, syncedLines } from "../format/event.ts";
import { nextLines } from "../format/next.ts";
import { shownRun } from "../shown-run.ts";
import { listenForSignals } from "../signals.ts";
import { printJson, tell } from "../terminal/output.ts";

/** Exits 1 if the merge has become a task, since the base is not in yet. */
export async function sync(globals: GlobalOptions): Promise<number> {
  const { which, typed, json } = contextOf(globals);
  const stop = listenForSignals(() => tell([["Stopping."]]));
  try {
    return await withHost(async (host) => {
      const synced = await host.sync(
        { ...which, signal: stop.signal },
        {
          onEvent: (event) => tell(event.type === "notice" ? permanentLines(event, () => []) : []),
          onProgress: (progress) => tell(progressLines(progress, "sync")),
        },
      );
      if (json) printJson(synced);
      else {
        const run = await shownRun(host, which, await host.status(which));
        tell([...syncedLines(synced), ...nextLines(run, typed)]);
      }
      return synced.result === "task" ? 1 : 0;
    });
  } catch (error) {
    const signal = stop.received();
    if (signal === null) throw error;
    return SIGNAL_EXIT[signal];
  } finally {
    stop.release();
  }
}
