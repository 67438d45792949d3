import { listBranches, listRenames, type Rename, type Repository } from "@pawl/git";
import { isAsSeen, listRuns, updateRun, type RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { renamedTo } from "../tip/renamed.ts";

/** Stores the new names of a project's run branches and bases after `git branch -m`. */
export async function followBranches(store: Store, { git, commonDir }: Repository): Promise<void> {
  const runs = listRuns(store, commonDir).filter(({ tip }) => tip !== null);
  if (runs.length === 0) return;
  const branches = await listBranches(git);
  const isGone = (name: string | null): boolean => name !== null && !branches.has(name);
  if (!runs.some((run) => [run.branch, run.base, run.startedOn].some(isGone))) return;
  const renames = (await listRenames(git)).filter(({ from }) => isGone(from));

  for (const run of runs) {
    // Renaming an earlier run's branch frees its name, and a later run may have had that since.
    const earlier = runs.filter(({ createdAt }) => createdAt < run.createdAt);
    const open = renames.filter(({ branch }) => !earlier.some((other) => other.branch === branch));
    const branch = await renamedTo(git, run, open);
    const changes = { ...(branch !== null && { branch }), ...renamedBase(run, renames) };
    if (Object.keys(changes).length > 0)
      store.write(() => isAsSeen(store, run) && updateRun(store, run.id, changes));
  }
}

function renamedBase(run: RunRow, renames: readonly Rename[]): Partial<RunRow> {
  const since = Math.floor(run.createdAt / 1000) * 1000;
  const [base, startedOn] = [run.base, run.startedOn].map(
    (name) => renames.find(({ from, at }) => from === name && at >= since)?.branch,
  );
  return {
    ...(base && { base }),
    ...(base && run.flags.base === run.base && { flags: { ...run.flags, base } }),
    ...(startedOn && { startedOn }),
  };
}
