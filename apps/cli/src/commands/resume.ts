import type { Host, RunSelector, RunStatus } from "@pawl/host";
import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { nextLines } from "../format/next.ts";
import { warningLines } from "../format/opening.ts";
import { steeredLines } from "../format/steered.ts";
import { isLive } from "../format/tally.ts";
import { runRequestOf, type RunOptions } from "../run-request.ts";
import { printJson, tell } from "../terminal/output.ts";
import { runInForeground, runOnServer } from "./run.ts";

export async function resume(options: RunOptions, globals: GlobalOptions): Promise<number> {
  const context = contextOf(globals);
  const { which, typed, json } = context;
  const run = await withHost((host) => callOffPause(host, which));
  if (!isLive(run)) {
    const request = { ...runRequestOf({ operands: [], options }), ...which, runId: run.id };
    const isServed = await withHost((host) => host.isServed(request));
    return (isServed ? runOnServer : runInForeground)(request, {
      ...context,
      typed: { ...typed, resumes: true },
    });
  }

  const unused = "A live run keeps the flags that it was started with.";
  tell(warningLines(Object.keys(options).length > 0 ? [unused] : []));
  if (json) printJson(run);
  else tell([...steeredLines({ kind: "resume" }, run), ...nextLines(run, typed)]);
  return 0;
}

async function callOffPause(host: Host, which: RunSelector): Promise<RunStatus> {
  const before = await host.status(which);
  if (!isLive(before)) return before;
  const same = { ...which, runId: before.id };
  try {
    return await host.command(same, { kind: "resume" });
  } catch (error) {
    // The run may have paused in the meantime.
    const after = await host.status(same);
    if (isLive(after)) throw error;
    return after;
  }
}
