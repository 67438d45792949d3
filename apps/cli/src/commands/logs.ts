import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { bold } from "../format/line.ts";
import { logHeading, logLines } from "../format/log.ts";
import { print, printJsonLine, tell } from "../terminal/output.ts";

export async function logs(
  taskId: string | undefined,
  { follow }: { follow?: boolean },
  globals: GlobalOptions,
): Promise<void> {
  const { which, json } = contextOf(globals);
  const readerGone = new AbortController();
  process.stdout.once("error", () => readerGone.abort());

  await withHost(async (host) => {
    let previous: string | undefined;
    for await (const chunk of host.logs(which, { taskId, follow, signal: readerGone.signal })) {
      if (readerGone.signal.aborted) return;
      const heading = logHeading(chunk);
      if (json) printJsonLine(chunk);
      else print([...(heading === previous ? [] : [[bold(heading)]]), ...logLines(chunk.text)]);
      previous = heading;
    }
    if (previous === undefined) tell([["There are no logs yet, or they have been removed."]]);
  });
}
