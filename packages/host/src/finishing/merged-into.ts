import { listTasks, type RunRow } from "@pawl/engine";
import {
  currentBranch,
  isAncestor,
  openRepository,
  resolveCommit,
  type Repository,
} from "@pawl/git";
import type { Parts } from "../parts.ts";
import { selectRun, type RunSelector } from "../select.ts";

export async function mergedInto(parts: Parts, which: RunSelector): Promise<string | null> {
  const row = await selectRun(parts, which);
  const tasks = listTasks(parts.store, row.id);
  if (tasks.every(({ snapshot }) => snapshot.context.commit === null)) return null;
  // As in a merge, the checkout is the caller's if that is of the run's repository.
  for (const folder of new Set([which.cwd, row.checkout])) {
    const repository = await openRepository(folder, parts.env).catch(() => null);
    if (repository?.commonDir === row.repository) return findMergedInto(repository, row);
  }
  return null;
}

/**
 * The checkout's branch, or else the base, if it holds all of the run branch. Git is asked each
 * time, since a person may merge by hand, or take a merge back.
 */
async function findMergedInto({ git }: Repository, row: RunRow): Promise<string | null> {
  // A merged branch is often deleted.
  const tip =
    (await resolveCommit(git, `refs/heads/${row.branch}`)) ??
    (row.tip === null ? null : await resolveCommit(git, row.tip));
  if (tip === null) return null;
  for (const name of new Set([await currentBranch(git), row.base])) {
    if (name === null || name === row.branch) continue;
    const commit = await resolveCommit(git, name);
    if (commit !== null && (await isAncestor(git, tip, commit))) return name;
  }
  return null;
}
