import { beforeAttemptMoves } from "../git/attempt-identity.ts";
import { isAncestor } from "../git/commits.ts";
import { readRunBranch } from "../git/heads.ts";
import { treeOf } from "../git/objects.ts";
import { updateRefs, type Branch } from "../git/refs.ts";
import type { Change } from "../ports/runner.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { keepChange, type ChangeOrder } from "../runner/capture.ts";

/**
 * Nothing has verified what an agent puts on the run branch itself, so its move is undone. If the
 * work is nowhere else, because the agent left the branch again, it becomes the attempt's change.
 */
export async function foldStrayMove(
  run: ActiveRun,
  order: ChangeOrder,
  captured: Change | null,
): Promise<Change | null> {
  const stray = await findStrayMove(
    run,
    await readRunBranch(run.repository, run.record.row.branch),
  );
  if (stray === null) return captured;
  const folded =
    captured === null && stray.from !== null && stray.forward
      ? await keepChange(run.repository, await treeOf(run.git, stray.from), order)
      : captured;
  await undo(run, stray);
  return folded;
}

/** The run branch, after any move from a worktree has been undone. */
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
  forward: boolean;
}

async function findStrayMove(
  { git, record }: ActiveRun,
  branch: Branch | null,
): Promise<StrayMove | null> {
  if (branch === null) return { from: null, back: record.tip, forward: false };
  if (branch.commit === record.tip) return null;
  const back = await beforeAttemptMoves(git, record.row.branch, record.tip);
  if (back === null || back === branch.commit) return null;
  return {
    from: branch.commit,
    back,
    forward: back === record.tip && (await isAncestor(git, back, branch.commit)),
  };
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
