import { entriesAt, readObject } from "@pawl/git";
import { withCurrentPlan } from "../sources/marked-plan.ts";
import type { WorkRequest } from "../ports/runner.ts";
import type { ActiveRun } from "../run/active-run.ts";

/**
 * Gives the agent the bookkeeping that the rungs will see, so that a check tells both the same. That
 * is the plan as it stands now or, once a rung has objected, only what the base has committed.
 */
export async function standInsFor(run: ActiveRun, start: string): Promise<WorkRequest["standIns"]> {
  const { git, bookkeeping, record } = run;
  const { paths, objections } = bookkeeping;
  const source = objections.size > 0 ? record.row.baseCommit : await withCurrentPlan(run, start);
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
