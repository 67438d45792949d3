import { PawlError } from "@pawl/errors";
import { isAncestor, type Git } from "@pawl/git";
import type { ActiveRun } from "../run/active-run.ts";
import { isSettled } from "../machines/task.ts";
import { assertMovable } from "./branch.ts";
import { branchWithoutStrays } from "./stray-move.ts";

/** Where the run branch is now. It may have moved forward, but nowhere else. */
export async function branchTip(run: ActiveRun): Promise<string> {
  const { git, record } = run;
  const branch = await branchWithoutStrays(run);
  await assertNotRewritten(git, record.row.branch, record.tip, branch.commit);
  if (!record.tasks.every(isSettled))
    assertMovable(record.row.branch, branch, run.settings.namedBranch);
  return branch.commit;
}

export async function assertNotRewritten(
  git: Git,
  name: string,
  left: string,
  found: string,
): Promise<void> {
  if (found === left || (await isAncestor(git, left, found))) return;
  throw new PawlError(
    "environment",
    `The run branch ${name} was rewritten: it no longer holds ${left.slice(0, 12)}, where the run left it.`,
    `Put it back with \`git branch -f ${name} ${left.slice(0, 12)}\`. To go on from the new history, \`git branch NAME ${name}\` and \`pawl run --branch NAME\`.`,
  );
}
