import type { LoggedEvent, ShipRequest } from "@pawl/host";
import { contextOf, type GlobalOptions } from "../context.ts";
import { withErrand } from "../errand.ts";
import { permanentLines, transientLines } from "../format/event.ts";
import { nextLines, pawl, suggestionLines } from "../format/next.ts";
import { sliceLines } from "../format/slices.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export type ShipOptions = Omit<ShipRequest, "cwd" | "runId" | "signal">;

export function ship(options: ShipOptions, globals: GlobalOptions): Promise<number> {
  const { which, typed, json } = contextOf(globals);
  return withErrand("ship", async (host, signal, { onProgress }) => {
    const { id: runId, tasks } = await host.status(which);
    const titled = (event: LoggedEvent): { id: string; title: string }[] =>
      "taskId" in event
        ? [...tasks, { id: event.taskId, title: "A follow-up to a slice in review" }]
        : [];
    const onEvent = (event: LoggedEvent): void => {
      // The error of the pass says the same.
      if (event.type === "run.synced" && event.result === "failed") return;
      tell([transientLines, permanentLines].flatMap((lines) => lines(event, () => titled(event))));
    };
    const shipped = await host.ship(
      { ...which, runId, ...options, signal },
      { onEvent, onProgress },
    );
    if (json) printJson(shipped);
    else if (shipped.slices.length === 0)
      tell([["Nothing to ship: no task has landed that the base lacks."]]);
    else {
      print(sliceLines(shipped.slices, Infinity));
      const run = await host.status({ ...which, runId });
      tell(options.dryRun ? suggestionLines([again(options)]) : nextLines(run, typed));
    }
    return 0;
  });

  function again({ by, maxFiles, maxOpen }: ShipOptions): string {
    const flags = Object.entries({ by, "max-files": maxFiles, "max-open": maxOpen });
    const given = flags.flatMap(([name, value]) => (value ? [`--${name}`, String(value)] : []));
    return pawl(typed, "ship", ...given);
  }
}
