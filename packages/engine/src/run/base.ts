import path from "node:path";
import { PawlError } from "@pawl/errors";
import {
  defaultRemote,
  isAncestor,
  listRemoteBranches,
  mergeBase,
  resolveBase,
  resolveCommit,
  type Branch,
  type Git,
  type Repository,
} from "@pawl/git";
import { isBusy, taskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";
import { landedSpecs } from "../sources/plan-changes.ts";
import { readPlanAt } from "../sources/folder.ts";
import { readPlanFile } from "../sources/load.ts";
import type { RunRow } from "../store/runs.ts";
import type { Cut } from "../store/stored.ts";
import { removedFromBase } from "../tip/removed.ts";

/**
 * A branch that holds nothing of its own follows the base. That is how a fix for a red base
 * arrives, and how a merged run reopens on what has happened since.
 */
export async function recut(
  git: Git,
  { row, tasks, branch }: { row: RunRow; tasks: Task[]; branch: Branch | null },
  base = row.base,
): Promise<Cut | null> {
  const baseCommit = await (base === row.base ? resolveCommit : resolveBase)(git, base);
  if (row.tip === null) {
    const agreed = base === row.base ? row.handover?.cut : null;
    // A queued run may wait for days. Its old cut must not undo commits that have come onto the branch since.
    if (agreed && (!branch || (await isAncestor(git, branch.commit, agreed.commit)))) return agreed;
    const found = tasks.flatMap(({ snapshot }) => snapshot.context.commit ?? []);
    if (found.length > 0)
      return {
        commit: await findCommitWith(git, found, row, branch),
        base,
        baseCommit: row.baseCommit,
      };
    const commit = branch?.commit ?? baseCommit ?? row.baseCommit;
    return { commit, base, baseCommit: branch ? row.baseCommit : commit };
  }

  const movable = branch?.commit === row.tip && branch.checkedOutIn === null && tasks.every(isIdle);
  if (!movable || baseCommit === null || baseCommit === row.tip) return null;
  const untouched = row.tip === row.baseCommit && landedSpecs(tasks).length === 0;
  const follows = untouched || (await isAncestor(git, row.tip, baseCommit));
  return follows ? { commit: baseCommit, base, baseCommit } : null;
}

/** A fix that the user has committed on the base does not reach a branch that has work on it, nor does a removal. */
export async function behindWarning(
  git: Git,
  row: RunRow,
  base = row.base,
): Promise<string | null> {
  const removed = row.tip === null ? null : await removedFromBase(git, row, row.tip);
  if (removed) return `${removed.message} ${removed.cure}`;
  const baseCommit = await resolveCommit(git, base);
  if (baseCommit === null || (await isAncestor(git, baseCommit, `refs/heads/${row.branch}`)))
    return null;
  return `${base} has commits that ${row.branch} lacks. If the tasks need them, \`pawl sync\` brings them in.`;
}

/** Whether it holds no work that was begun on the branch as it is. */
function isIdle({ snapshot }: Task): boolean {
  return taskState(snapshot) === "pending"
    ? snapshot.context.work === null
    : !isBusy(snapshot.value);
}

/**
 * A server's checkout is seldom pulled, so the base may have a newer plan, which is then given. It is
 * undefined if the two are the same, or if the checkout's plan has edits that the base lacks.
 */
export async function newerPlanOnBase(
  { git, root }: Repository,
  base: string,
  file: string,
): Promise<Buffer | undefined> {
  const baseCommit = await resolveCommit(git, base);
  if (baseCommit === null) return undefined;
  const theirs = await readPlanAt(git, baseCommit, file);
  const ours = await readPlanFile(path.join(root, file)).catch(() => null);
  if (theirs === null || ours?.equals(theirs)) return undefined;
  if (ours === null) return theirs;
  const head = await resolveCommit(git, "HEAD");
  const common = head && (await mergeBase(git, head, baseCommit));
  return common && (await readPlanAt(git, common, file))?.equals(ours) ? theirs : undefined;
}

/**
 * Where to cut the branch of a run that ended after it had stored these commits as its tasks', but
 * before its branch was there. They may be on the remote's branch alone.
 */
async function findCommitWith(
  git: Git,
  commits: readonly string[],
  { id, branch: name, baseCommit }: RunRow,
  local: Branch | null,
): Promise<string> {
  const remote = await defaultRemote(git);
  const theirs = remote === null ? undefined : (await listRemoteBranches(git, remote)).get(name);
  const canCatchUp =
    theirs &&
    (!local || (!local.checkedOutIn && (await isAncestor(git, local.commit, theirs.commit))));
  for (const candidate of [...(canCatchUp ? [theirs.commit] : []), local?.commit ?? baseCommit]) {
    const input = [...commits, `^${candidate}`, ""].join("\n");
    if ((await git.text(["rev-list", "-n1", "--stdin"], { input })) === "") return candidate;
  }
  throw new PawlError(
    "environment",
    `${name} lacks commits that run ${id} counts as landed, such as ${commits[0]?.slice(0, 12)}.`,
    `Merge the remote's ${name} into it, or start another run with --branch.`,
  );
}
