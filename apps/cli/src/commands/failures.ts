import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { failureLines } from "../format/failures.ts";
import { pawl, suggestionLines } from "../format/next.ts";
import { print, printJson, tell } from "../terminal/output.ts";

export async function failures(globals: GlobalOptions): Promise<void> {
  const { which, typed, json } = contextOf(globals);
  const found = await withHost((host) => host.failures(which));
  if (json) return printJson(found);
  print(failureLines(found));
  const [largest] = found.groups;
  tell(suggestionLines(largest ? [`${pawl(typed, "retry", "--group", largest.id)} "…"`] : []));
}
