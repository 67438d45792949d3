import { buffer } from "node:stream/consumers";
import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { patchLines } from "../format/patch.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function diff(taskId: string | undefined, globals: GlobalOptions): Promise<void> {
  const { which, json } = contextOf(globals);
  const change = await withHost((host) => host.diff(which, taskId));
  const patch = await buffer(change.patch());
  if (json) printJson({ ...change, patch: patch.toString() });
  else if (patch.length === 0) tell([["There is no change."]]);
  else if (process.stdout.isTTY) print(patchLines(patch.toString()));
  // In a pipe it has to stay a patch that applies, control characters and all.
  else process.stdout.write(patch);
}
