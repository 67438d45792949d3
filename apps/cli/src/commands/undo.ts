import { contextOf, type GlobalOptions } from "../context.ts";
import { withErrand } from "../errand.ts";
import { undoneLines } from "../format/event.ts";
import { nextLines } from "../format/next.ts";
import { shownRun } from "../shown-run.ts";
import { printJson, tell } from "../terminal/output.ts";

/** Exits 1 if the revert has become a task, since the work is still on the branch. */
export function undo(
  request: { taskId: string; why?: string; skip?: boolean; noVerify?: boolean },
  globals: GlobalOptions,
): Promise<number> {
  const { which, typed, json } = contextOf(globals);
  return withErrand("undo", async (host, signal, listener) => {
    const undone = await host.undo({ ...which, ...request, signal }, listener);
    if (json) printJson(undone);
    else {
      const run = await shownRun(host, which, await host.status(which));
      tell([...undoneLines(undone), ...nextLines(run, { ...typed, resumes: true })]);
    }
    return undone.result === "task" ? 1 : 0;
  });
}
