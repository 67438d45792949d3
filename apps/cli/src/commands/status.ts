import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { nextLines } from "../format/next.ts";
import { runListLines, statusLines } from "../format/status.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function status(
  options: { all?: boolean; tasks?: boolean },
  globals: GlobalOptions,
): Promise<void> {
  const { which, typed, json } = contextOf(globals);

  if (options.all) {
    const runs = await withHost((host) => host.allRuns());
    if (json) printJson(runs);
    else if (runs.length === 0) tell([["There are no runs yet."]]);
    else print(runListLines(runs, Date.now()));
    return;
  }

  const run = await withHost((host) => host.status(which));
  if (json) printJson(run);
  else print([...statusLines(run, options.tasks), ...nextLines(run, typed)]);
}
