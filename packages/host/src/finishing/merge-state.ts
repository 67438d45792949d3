import { baseNames, countTasks, countTicked, isBase, type RunRow } from "@pawl/engine";
import { currentBranch, isAncestor, openRepository, resolveCommit, type Git } from "@pawl/git";
import type { Parts } from "../parts.ts";
import { selectRun, type RunSelector } from "../select.ts";

export interface MergeState {
  /** The branch that holds all that has landed: the checkout's, or the base. */
  into: string | null;
  /** Where a merge would go now. Null on a detached HEAD, or if the project is gone. */
  target: { branch: string; isBase: boolean } | null;
  /** Of the run branch. */
  tip: string | null;
  /** The run branch is gone, and `tip` is where the run left it. */
  isDeleted: boolean;
}

export async function mergeState(parts: Parts, which: RunSelector): Promise<MergeState> {
  const row = await selectRun(parts, which);
  // As in a merge, the checkout is the caller's if that is of the run's repository.
  for (const folder of new Set([which.cwd, row.checkout])) {
    const repository = await openRepository(folder, parts.env).catch(() => null);
    if (repository?.commonDir !== row.repository) continue;
    const { git } = repository;
    const branch = await currentBranch(git);
    // A merged branch is often deleted.
    const head = await resolveCommit(git, `refs/heads/${row.branch}`);
    const tip = head ?? (row.tip === null ? null : await resolveCommit(git, row.tip));
    // This is polled, so the tasks are counted and not read.
    const { committed = 0 } = countTasks(parts.store, row.id);
    const hasLanded = committed > countTicked(parts.store, row.id);
    return {
      into: hasLanded && tip !== null ? await findMergedInto(git, row, tip, branch) : null,
      target: branch === null ? null : { branch, isBase: await isBase(git, branch, row.base) },
      tip,
      isDeleted: head === null && row.tip !== null,
    };
  }
  return { into: null, target: null, tip: null, isDeleted: false };
}

/**
 * The checkout's branch, or else the base, if it holds all of the run branch. Git is asked each
 * time, since a person may merge by hand, or take a merge back.
 */
async function findMergedInto(
  git: Git,
  row: RunRow,
  tip: string,
  current: string | null,
): Promise<string | null> {
  for (const name of new Set([current, ...(await baseNames(git, row))])) {
    if (name === null || name === row.branch) continue;
    const commit = await resolveCommit(git, name);
    if (commit !== null && (await isAncestor(git, tip, commit))) return name;
  }
  return null;
}
