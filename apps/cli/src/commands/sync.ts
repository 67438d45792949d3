import { contextOf, type GlobalOptions } from "../context.ts";
import { withErrand } from "../errand.ts";
import { syncedLines } from "../format/event.ts";
import { nextLines } from "../format/next.ts";
import { shownRun } from "../shown-run.ts";
import { printJson, tell } from "../terminal/output.ts";

/** Exits 1 if the merge has become a task, since the base is not in yet. */
export function sync(globals: GlobalOptions): Promise<number> {
  const { which, typed, json } = contextOf(globals);
  return withErrand("sync", async (host, signal, listener) => {
    const synced = await host.sync({ ...which, signal }, listener);
    if (json) printJson(synced);
    else {
      const run = await shownRun(host, which, await host.status(which));
      tell([...syncedLines(synced), ...nextLines(run, typed)]);
    }
    return synced.result === "task" ? 1 : 0;
  });
}
