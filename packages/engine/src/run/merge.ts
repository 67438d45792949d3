import { PawlError } from "@pawl/errors";
import {
  beforeAttemptMoves,
  currentBranch,
  emptyTree,
  isAncestor,
  publish,
  readBranch,
  resolveCommit,
  unfinishedOperation,
  updateRefs,
  userAuthor,
  writeCommit,
} from "@pawl/git";
import { shellQuote } from "@pawl/process";
import { findBookkeeping, type Bookkeeping } from "../sources/bookkeeping.ts";
import { bringCheckout, checkCheckoutMove } from "../tip/bring-checkout.ts";
import { assertNotRewritten } from "../tip/find-tip.ts";
import { mergeBranches } from "../tip/merge-branches.ts";
import { climb, type Verdict } from "../ladder/climb.ts";
import { ratchetMerge } from "../ladder/ratchet-merge.ts";
import { baseRequestId, variablesOf } from "../ports/request-ids.ts";
import { findInputs } from "../store/runs.ts";
import { explainFailure } from "../machines/failure.ts";
import { shortList } from "../text.ts";
import { finalLadder } from "../tip/from-nothing.ts";
import { assertHoldsFromNothing, toolsOf, type FinishOrder } from "./check-tip.ts";

export interface Merged {
  result: "already-merged" | "fast-forward" | "merged";
  branch: string;
  into: string;
  commit: string;
  /** The rungs that the merged tree passed. A fast-forward to what the run has verified needs none. */
  checks: string[];
}

/** Brings the run branch into the checkout's. Until the last step, nothing of the user's is touched. */
export async function mergeRun(order: FinishOrder): Promise<Merged> {
  const { repository, row, tasks, settings } = order;
  const { git } = repository;
  const tip = await tipToMerge(order);
  const head = await resolveCommit(git, "HEAD");
  const onto = await currentBranch(git);
  const names = { branch: row.branch, into: onto ?? "HEAD" };
  if (head !== null && (await isAncestor(git, tip, head))) {
    return { result: "already-merged", ...names, commit: head, checks: [] };
  }

  const bookkeeping = await findBookkeeping(repository, tip, row.plan, settings.progressLog);
  const diverged = head !== null && !(await isAncestor(git, head, tip));
  const commit = diverged ? await mergeCommit(order, bookkeeping, [head, tip], names.into) : tip;
  const move = { from: head ?? (await emptyTree(git)), to: commit, bookkeeping, tasks };
  // Before the ladder as well as after it, so that a refusal comes at once.
  await checkCheckoutMove(git, move);
  const passed = await assertHoldsFromNothing(order, tip, "merge");
  const checks =
    (diverged ? null : passed) ??
    (commit === row.tip ? [] : await verify(order, bookkeeping, commit, [head ?? commit, tip]));

  if ((await resolveCommit(git, "HEAD")) !== head || (await currentBranch(git)) !== onto) {
    throw new PawlError(
      "environment",
      "The checkout moved while the merge was being verified.",
      "Run `pawl merge` again.",
    );
  }
  await publish(repository, commit, async () => {
    await bringCheckout(git, move);
    await updateRefs(git, `merge ${row.branch}`, [
      { ref: onto === null ? "HEAD" : `refs/heads/${onto}`, to: commit, from: head },
    ]);
  });
  return { result: diverged ? "merged" : "fast-forward", ...names, commit, checks };
}

async function tipToMerge({ repository: { git }, row }: FinishOrder): Promise<string> {
  const operation = await unfinishedOperation(git);
  if (operation !== null) {
    throw new PawlError(
      "environment",
      `A ${operation} is under way in the checkout.`,
      "Finish or abort it first.",
    );
  }
  const branch = await readBranch(git, row.branch);
  if (branch === null) {
    throw new PawlError(
      "environment",
      `This repository has no branch ${row.branch}.`,
      "Run `pawl merge` in the run's own project, before its branch is deleted.",
    );
  }
  if (row.branch !== row.base && (await currentBranch(git)) === row.branch) {
    throw new PawlError(
      "usage",
      `The checkout is on the run branch ${row.branch} itself.`,
      `Switch to the branch that is to receive it, such as ${row.base}.`,
    );
  }
  if (row.tip === null || branch.commit === row.tip) return branch.commit;
  // An agent may have moved the branch, and the engine not yet put it back.
  const tip = (await beforeAttemptMoves(git, row.branch, row.tip)) ?? branch.commit;
  await assertNotRewritten(git, row.branch, row.tip, tip);
  return tip;
}

async function mergeCommit(
  order: FinishOrder,
  bookkeeping: Bookkeeping,
  parents: [string, string],
  into: string,
): Promise<string> {
  const { git } = order.repository;
  const { branch, id, base } = order.row;
  const { tree, conflicts: left } = await mergeBranches(git, bookkeeping, order.tasks, parents);
  if (left.length > 0) {
    const sync =
      into === base ? "Have an agent resolve it with `pawl sync`, or resolve" : "Resolve";
    throw new PawlError(
      "environment",
      `${branch} conflicts with ${into} in ${shortList(left, 20)}. Nothing was changed.`,
      `${sync} it by hand with \`git merge ${shellQuote(branch)}\`.`,
    );
  }
  return writeCommit(git, await userAuthor(git), {
    tree,
    parents,
    message: `Merge branch '${branch}' into ${into}\n\nPawl-Merge: ${id}`,
  });
}

async function verify(
  order: FinishOrder,
  bookkeeping: Bookkeeping,
  commit: string,
  [head, tip]: [string, string],
): Promise<string[]> {
  const { repository, row, settings, runner, watch } = order;
  const tools = await toolsOf(order);
  // Both sides are the user's or have been verified, so the merged tree's own rungs are the ladder.
  const rungs = await finalLadder({ tools, tasks: order.tasks }, commit);
  if (rungs.length === 0) return [];
  const request = {
    id: baseRequestId(row.id),
    commit,
    parent: head,
    rungs,
    // No later check stands between this commit and the user's branch.
    fromNothing: true,
    workspace: await tools.workspace(commit),
    variables: variablesOf(row.id, null),
  };
  const climbOn = (tried: string): Promise<Verdict> =>
    climb(
      { git: repository.git, runner, bookkeeping, row, inputs: findInputs(order.store, row.id) },
      {
        ...request,
        commit: tried,
        parent: tried === commit ? head : tried,
        everyRung: settings.ratchet,
      },
      watch,
    );
  const verdict = await ratchetMerge(repository.git, climbOn, commit, [head, tip]);
  if (verdict.kind === "green") return rungs.map(({ name }) => name);
  if (verdict.kind === "interrupted") {
    throw new PawlError(
      "environment",
      "The merge was interrupted. Nothing was changed.",
      "Run `pawl merge` again.",
    );
  }
  throw new PawlError(
    "environment",
    explainFailure(
      `${row.branch} (${tip.slice(0, 7)}) merges cleanly, but the result is red. Nothing was changed.`,
      verdict.failure,
    ),
    `Merge by hand with \`git merge ${shellQuote(row.branch)}\` and mend it, or pass --no-verify.`,
  );
}
