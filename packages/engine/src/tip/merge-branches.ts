import { mergeBase, mergeCommits, readFileAt, type Git, type Merge } from "@pawl/git";
import type { Task } from "../machines/task.ts";
import { withFiles, type Bookkeeping } from "../sources/bookkeeping.ts";
import { withMarksOf } from "../sources/plan.ts";
import { joinLogs } from "../sources/progress-log.ts";

/**
 * Merges a branch of the user's and the run's, given in that order. As with `git merge`, the first
 * side of a conflict is the branch that is merged `into`. The bookkeeping never conflicts.
 */
export async function mergeBranches(
  git: Git,
  bookkeeping: Bookkeeping,
  tasks: readonly Task[],
  parents: [string, string],
  into: "users" | "runs" = "users",
): Promise<Merge> {
  const [users, runs] = parents;
  const merge = await (into === "users"
    ? mergeCommits(git, users, runs)
    : mergeCommits(git, runs, users));
  const resolved = new Map<string, Uint8Array>();
  for (const file of merge.conflicts.filter((name) => bookkeeping.paths.includes(name))) {
    const [ours, theirs] = await Promise.all(
      parents.map((parent) => readFileAt(git, parent, file)),
    );
    if (!ours || !theirs) continue;
    if (file === bookkeeping.plan) {
      resolved.set(file, withMarksOf(file, ours, theirs, tasks));
    } else {
      const common = await mergeBase(git, ...parents);
      resolved.set(
        file,
        joinLogs(common ? await readFileAt(git, common, file) : null, ours, theirs),
      );
    }
  }

  return {
    tree: await withFiles(git, merge.tree, resolved),
    conflicts: merge.conflicts.filter((file) => !resolved.has(file)),
  };
}
