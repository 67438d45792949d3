import { commitsSaying, currentBranch, mergeBase, resolveCommit, type Git } from "@pawl/git";
import type { RunView } from "../store/record.ts";

/**
 * Whether the checkout holds work of the run that the user has not merged. A hook runs the project's
 * own scripts and configuration, outside any sandbox, and there an agent may have written those.
 */
export async function holdsAgentsWork(git: Git, { row, tasks }: RunView): Promise<boolean> {
  const head = await resolveCommit(git, "HEAD");
  const tip = await resolveCommit(git, `refs/heads/${row.branch}`);
  const shared = head && tip && (await mergeBase(git, head, tip));
  if (!shared) return false;
  const hasLanded = tasks.some(({ snapshot: { context } }) => context.commit ?? context.undoneBy);
  if (hasLanded && (await currentBranch(git)) === row.branch) return true;

  const base = row.base === row.branch ? null : await resolveCommit(git, row.base);
  for (const own of new Set([row.baseCommit, base ?? row.baseCommit]))
    if ((await commitsSaying(git, `${own}..${shared}`, ["Pawl-Task: "])).length === 0) return false;
  return true;
}
