import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { nextLines } from "../format/next.ts";
import { runListLines, statusLines } from "../format/status.ts";
import { shownRun } from "../shown-run.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function status(
  options: { all?: boolean; tasks?: boolean },
  globals: GlobalOptions,
): Promise<void> {
  const { which, typed, json } = contextOf(globals);

  if (options.all) {
    const runs = await withHost(async (host) => {
      await host.projects.follow(which.cwd);
      return host.allRuns();
    });
    if (json) printJson(runs);
    else if (runs.length === 0) tell([["There are no runs yet."]]);
    else print(runListLines(runs, Date.now()));
    return;
  }

  if (json) return printJson(await withHost((host) => host.status(which)));
  const run = await withHost(async (host) => shownRun(host, which, await host.status(which)));
  print([...statusLines(run, options.tasks), ...nextLines(run, typed)]);
}
