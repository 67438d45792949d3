import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { patchLines } from "../format/patch.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function diff(taskId: string | undefined, globals: GlobalOptions): Promise<void> {
  const { which, json } = contextOf(globals);
  const change = await withHost((host) => host.diff(which, taskId));
  if (json) printJson({ ...change, patch: change.patch.toString() });
  else if (change.patch.length === 0) tell([["There is no change."]]);
  else if (process.stdout.isTTY) print(patchLines(change.patch.toString()));
  // In a pipe it has to stay a patch that applies, control characters and all.
  else process.stdout.write(change.patch);
}
