import { CollectedObject, GitError, publish, readBranch, updateRefs, type Branch } from "@pawl/git";
import type { ActiveRun } from "../run/active-run.ts";
import { bringCheckout, CheckoutInTheWay } from "./bring-checkout.ts";

/**
 * Compare and swap, fenced by the owner's ref. False if the commit has to be made again: someone
 * else moved the branch first, or git has collected a part of it.
 */
export async function moveBranch(run: ActiveRun, branch: Branch, to: string): Promise<boolean> {
  const { git, record } = run;
  const name = record.row.branch;
  assertMovable(name, branch, run.settings.namedBranch);
  const move = async (): Promise<void> => {
    if (branch.checkedOutIn !== null) {
      await run.ownership.assertHeld();
      const files = { from: branch.commit, to, bookkeeping: run.bookkeeping, tasks: record.tasks };
      await bringCheckout(git.at(branch.checkedOutIn), files);
    }
    await updateRefs(git, "land", [
      run.ownership.fence,
      { ref: `refs/heads/${name}`, to, from: branch.commit },
    ]);
  };

  try {
    await publish(run.repository, to, move);
    return true;
  } catch (error) {
    if (error instanceof CollectedObject) return false;
    if (!(error instanceof GitError)) throw error;
    await run.ownership.assertHeld();
    if ((await readBranch(git, name))?.commit === branch.commit) throw error;
    return false;
  }
}

/** Moving a branch under a checkout would make its files look like a revert of the run. */
export function assertMovable(name: string, branch: Branch | null, namedBranch?: string): void {
  if (!branch?.checkedOutIn || namedBranch === name) return;
  throw new CheckoutInTheWay(
    "environment",
    `The run branch ${name} is checked out in ${branch.checkedOutIn}.`,
    `Switch that checkout to another branch (\`git switch --detach\` keeps its files), or pass --branch ${name} to let Pawl update it.`,
  );
}
