import { contextOf, type GlobalOptions } from "../context.ts";
import { withErrand } from "../errand.ts";
import { mergedLines, unmergedLines } from "../format/finished.ts";
import { nextLines, pawl, suggestionLines } from "../format/next.ts";
import { printJson, tell } from "../terminal/output.ts";

export function merge(
  { noVerify }: { noVerify: boolean },
  globals: GlobalOptions,
): Promise<number> {
  const { which, typed, json } = contextOf(globals);
  return withErrand("merge", async (host, signal, { onProgress }) => {
    const onNotice = (line: string): void => tell([[line]]);
    const merged = await host.merge({ ...which, noVerify, signal, onNotice }, onProgress);
    if (json) printJson(merged);
    else {
      const run = await host.status(which);
      const tidy = suggestionLines([pawl({ ...typed, runId: undefined }, "gc")]);
      tell([
        ...mergedLines(merged),
        ...unmergedLines(run),
        ...(run.state === "complete" ? tidy : nextLines(run, typed)),
      ]);
    }
    return 0;
  });
}
