import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { collectedLines } from "../format/finished.ts";
import { pawl, suggestionLines } from "../format/next.ts";
import { print, printJson } from "../terminal/output.ts";

export async function gc(
  { all, dryRun = false }: { all?: boolean; dryRun?: boolean },
  globals: GlobalOptions,
): Promise<void> {
  const { which, typed, json } = contextOf(globals);
  const collected = await withHost((host) => host.gc({ ...which, all, dryRun }));
  if (json) return printJson(collected);
  const { runs, worktrees, service } = collected;
  if (
    runs.length + worktrees.length === 0 &&
    Object.values(service).every((count) => count === 0)
  ) {
    return print([["There is nothing to remove. A run keeps everything until it is finished."]]);
  }
  const next = dryRun ? [pawl(typed, "gc", ...(all ? ["--all"] : []))] : [];
  print([...collectedLines(collected, dryRun), ...suggestionLines(next)]);
}
