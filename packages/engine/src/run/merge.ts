import { PawlError } from "@pawl/errors";
import {
  beforeAttemptMoves,
  commitsBeyond,
  currentBranch,
  emptyTree,
  isAncestor,
  publish,
  readBranch,
  resolveCommit,
  treeOf,
  unfinishedOperation,
  updateRefs,
  userAuthor,
  writeCommit,
} from "@pawl/git";
import { isBase } from "../reports/branch.ts";
import { shellQuote, shortList } from "@pawl/process";
import { closingLines } from "../kinds/kind-of.ts";
import type { Climb } from "../ladder/ladder.ts";
import { ratchetMerge } from "../ladder/ratchet-merge.ts";
import { explainFailure } from "../machines/failure.ts";
import { findBookkeeping, type Bookkeeping } from "../sources/bookkeeping.ts";
import { assertNotRewritten } from "../tip/branch.ts";
import { bringCheckout, checkCheckoutMove, mendCheckout } from "../tip/bring-checkout.ts";
import { mergeBranches } from "../tip/merge-branches.ts";
import { assertNoneRemoved } from "../tip/removed.ts";
import { assertTipPasses, checkerFor, type FinishParts } from "./check-tip.ts";

export interface Merged {
  result: "already-merged" | "fast-forward" | "merged";
  branch: string;
  into: string;
  commit: string;
  /** The rungs that the merged tree passed. A fast-forward to what the run has verified needs none. */
  checks: string[];
}

/** What a person saw when they asked for the merge. */
export interface Expected {
  /** The branch that the checkout is on. */
  into?: string;
  /** Of the run branch. */
  tip?: string;
}

/** Brings the run branch into the checkout's. Only the last step touches the user's files, and wholly or not at all. */
export async function mergeRun(parts: FinishParts, expected: Expected = {}): Promise<Merged> {
  const { repository, store, row, tasks, settings } = parts;
  const { git } = repository;
  await mendCheckout(store, git);
  const tip = await tipToMerge(parts);
  const head = await resolveCommit(git, "HEAD");
  const into = await branchToMergeInto(parts);
  assertAsExpected(expected, { into, tip });
  const names = { branch: row.branch, into };
  if (head !== null && (await isAncestor(git, tip, head))) {
    return { result: "already-merged", ...names, commit: head, checks: [] };
  }
  await assertNoneRemoved(git, row, tip, into);
  if (!(await isBase(git, into, row.base)))
    parts.onNotice(`Merging into ${into}, which is not the run's base, ${row.base}.`);

  const bookkeeping = await findBookkeeping(repository, tip, row.plan, settings.progressLog);
  const diverged = head !== null && !(await isAncestor(git, head, tip));
  const closing = head === null ? "" : await closingFor(parts, head, tip);
  // A fast-forward has no message in which to close issues.
  const commit =
    head !== null && (diverged || closing !== "")
      ? await mergeCommit(parts, bookkeeping, [head, tip], { into, closing, diverged })
      : tip;
  const isVerified = !diverged && tip === row.tip;
  const move = { from: head ?? (await emptyTree(git)), to: commit, bookkeeping, tasks };
  // Before the ladder as well as after it, so that a refusal comes at once.
  await checkCheckoutMove(git, move);
  const passed = await assertTipPasses(parts, tip, "merge", { climbsLater: !isVerified });
  const checks =
    (diverged ? null : passed) ??
    (isVerified ? [] : await verify(parts, commit, [head ?? commit, tip], into));

  if ((await resolveCommit(git, "HEAD")) !== head || (await currentBranch(git)) !== into) {
    throw new PawlError(
      "environment",
      "The checkout moved while the merge was being verified.",
      "Run `pawl merge` again.",
    );
  }
  await publish(repository, commit, () =>
    bringCheckout(store, git, move, () =>
      updateRefs(git, `merge ${row.branch}`, [
        { ref: `refs/heads/${into}`, to: commit, from: head },
      ]),
    ),
  );
  return { result: commit === tip ? "fast-forward" : "merged", ...names, commit, checks };
}

/** The lines that close the issues whose work this merge brings. An undone task has no commit. */
async function closingFor(parts: FinishParts, head: string, tip: string): Promise<string> {
  const { git } = parts.repository;
  const issues = parts.tasks.filter((task) => closingLines([task]) !== "");
  const commits = issues.flatMap(({ snapshot }) => snapshot.context.commit ?? []);
  if (commits.length === 0) return "";
  const [lacking, later] = [
    await commitsBeyond(git, commits, head),
    await commitsBeyond(git, commits, tip),
  ];
  const isBrought = (commit: string | null): boolean =>
    commit !== null && lacking.has(commit) && !later.has(commit);
  return closingLines(issues.filter(({ snapshot }) => isBrought(snapshot.context.commit)));
}

function assertAsExpected(expected: Expected, { into, tip }: Required<Expected>): void {
  if (into !== (expected.into ?? into)) {
    throw new PawlError(
      "environment",
      `The checkout is on ${into} now, and not on ${expected.into}. Nothing was changed.`,
      `Switch it back, or ask for the merge again to have it go into ${into}.`,
    );
  }
  if (tip !== (expected.tip ?? tip)) {
    throw new PawlError(
      "environment",
      "The run branch has moved since you looked at it. Nothing was changed.",
      "Review its new commits, and ask for the merge again.",
    );
  }
}

async function branchToMergeInto({ repository: { git }, row }: FinishParts): Promise<string> {
  const branch = await currentBranch(git);
  if (branch !== null) return branch;
  const example = (await readBranch(git, row.base)) ? shellQuote(row.base) : "-c NAME";
  throw new PawlError(
    "environment",
    "The checkout is on a detached HEAD, so no branch would keep the merge.",
    `Switch to the branch that is to receive it, as with \`git switch ${example}\`.`,
  );
}

async function tipToMerge({ repository: { git }, row }: FinishParts): Promise<string> {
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
  parts: FinishParts,
  bookkeeping: Bookkeeping,
  parents: [string, string],
  { into, closing, diverged }: { into: string; closing: string; diverged: boolean },
): Promise<string> {
  const { git } = parts.repository;
  const { branch, id, base } = parts.row;
  const { tree, conflicts: left } = diverged
    ? await mergeBranches(git, bookkeeping, parts.tasks, parents)
    : { tree: await treeOf(git, parents[1]), conflicts: [] };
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
    message: `Merge branch '${branch}' into ${into}\n\n${closing}Pawl-Merge: ${id}`,
  });
}

async function verify(
  parts: FinishParts,
  commit: string,
  [head, tip]: [string, string],
  into: string,
): Promise<string[]> {
  const { git, row, tasks, tools, ladder, watch } = await checkerFor(parts, tip);
  // Both sides are the user's or have been verified, so the merged tree's own rungs are the ladder.
  const rungs = await tools.finalLadder(commit, tasks);
  if (rungs.length === 0) return [];
  // From nothing, since no later check stands between this commit and the user's branch.
  const options = { rungs, fromNothing: true, workspace: await tools.workspace(commit) };
  const climbOn = (tried: string): Promise<Climb> =>
    ladder.climb(tried, watch, { ...options, parent: tried === commit ? head : tried });
  const climbed = await ratchetMerge(git, climbOn, commit, [head, tip]);
  if (climbed.kind === "green") return rungs.map(({ name }) => name);
  if (climbed.kind === "interrupted") {
    throw new PawlError(
      "environment",
      "The merge was interrupted. Nothing was changed.",
      "Run `pawl merge` again.",
    );
  }
  const sync = into === row.base ? "Have an agent mend it with `pawl sync`, or merge" : "Merge";
  throw new PawlError(
    "environment",
    explainFailure(
      `${row.branch} (${tip.slice(0, 7)}) merges cleanly, but the result is red. Nothing was changed.`,
      climbed.failure,
    ),
    `${sync} by hand with \`git merge ${shellQuote(row.branch)}\` and mend it, or pass --no-verify.`,
  );
}
