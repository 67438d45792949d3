import { contextOf, withHost, type GlobalOptions } from "../context.ts";
import { collectedLines, missingLines } from "../format/finished.ts";
import { pawl, suggestionLines } from "../format/next.ts";
import { print, printJson } from "../terminal/output.ts";

export async function gc(
  { all, missing, dryRun = false }: { all?: boolean; missing?: boolean; dryRun?: boolean },
  globals: GlobalOptions,
): Promise<void> {
  const { which, typed, json } = contextOf(globals);
  const collected = await withHost((host) => host.gc({ ...which, all, missing, dryRun }));
  if (json) return printJson(collected);
  const { runs, worktrees, service } = collected;
  const isEmpty =
    runs.length + worktrees.length === 0 && Object.values(service).every((count) => count === 0);
  const flags = [...(all ? ["--all"] : []), ...(missing ? ["--missing"] : [])];
  print([
    ...(isEmpty
      ? [
          [
            "There is nothing to remove. A run keeps everything until it is finished, and its slices are merged or closed.",
          ],
        ]
      : collectedLines(collected, dryRun)),
    ...missingLines(collected),
    ...suggestionLines(dryRun && !isEmpty ? [pawl(typed, "gc", ...flags)] : []),
  ]);
}
