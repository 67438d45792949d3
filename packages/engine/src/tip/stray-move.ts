import { beforeAttemptMoves, readRunBranch, updateRefs, type Branch } from "@pawl/git";
import type { ActiveRun } from "../run/active-run.ts";

/** The run branch, put back if it was deleted, or moved from a linked worktree of Pawl 0.1.0. */
export async function branchWithoutStrays(run: ActiveRun): Promise<Branch> {
  const branch = await readRunBranch(run.repository, run.record.row.branch);
  const stray = await findStrayMove(run, branch);
  if (stray) await undo(run, stray);
  return {
    commit: stray?.back ?? branch?.commit ?? run.record.tip,
    checkedOutIn: branch?.checkedOutIn ?? null,
  };
}

interface StrayMove {
  /** Null if the branch was deleted, which leaves no trace of who did it. */
  from: string | null;
  back: string;
}

async function findStrayMove(
  { git, record }: ActiveRun,
  branch: Branch | null,
): Promise<StrayMove | null> {
  if (branch === null) return { from: null, back: record.tip };
  if (branch.commit === record.tip) return null;
  const back = await beforeAttemptMoves(git, record.row.branch, record.tip);
  if (back === null || back === branch.commit) return null;
  return { from: branch.commit, back };
}

async function undo(
  { git, record, ownership }: ActiveRun,
  { from, back }: StrayMove,
): Promise<void> {
  const { branch } = record.row;
  await ownership.assertHeld();
  await updateRefs(git, "undo a move from an attempt", [
    ownership.fence,
    { ref: `refs/heads/${branch}`, to: back, from },
  ]);
  record.notice(
    "warning",
    from === null
      ? `${branch} was deleted while the run was live, and has been put back.`
      : `${branch} was moved from an attempt's worktree, and has been put back. That move was to ${from.slice(0, 12)}.`,
  );
}
