import { entriesAt, readObject } from "@pawl/git";
import type { WorkRequest } from "../ports/runner.ts";
import type { AttemptParts } from "./parts.ts";

/**
 * Gives the agent the bookkeeping that the rungs will see, so that a check tells both the same. That
 * is the plan as it stands now or, once a rung has objected, only what the base has committed.
 */
export async function standInsFor(
  parts: Pick<AttemptParts, "git" | "bookkeeping" | "record" | "ladder" | "inputs">,
  start: string,
): Promise<WorkRequest["standIns"]> {
  const { git, bookkeeping, record, ladder, inputs } = parts;
  const { paths } = bookkeeping;
  const source = ladder.objectsToBookkeeping
    ? record.row.baseCommit
    : await inputs.treeWithPlan(start);
  if (source === null) return undefined;
  const [wanted, found] = [await entriesAt(git, source, paths), await entriesAt(git, start, paths)];
  const standIns: WorkRequest["standIns"] = {};
  for (const file of paths) {
    const entry = wanted.get(file);
    if (entry?.id === found.get(file)?.id) continue;
    standIns[file] = entry
      ? { mode: entry.mode, base64: (await readObject(git, entry.id)).toString("base64") }
      : null;
  }
  return standIns;
}
