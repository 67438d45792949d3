import { isSettled, type Task, type TaskSpec } from "../machines/task.ts";
import type { RunView } from "../store/record.ts";
import type { KindReader } from "./kind.ts";
import { ownSpec, ownTask } from "./own-task.ts";

interface StoredFields {
  /** The commit of the base that it is to merge. */
  merges?: string;
}

/** Brings the base into the run branch, when that conflicts or is red. */
export const merge: KindReader<StoredFields> = ({ merges }) =>
  merges === undefined
    ? null
    : {
        ...ownTask,
        startHoldsWork: true,
        otherParent: merges,
        commitType: "chore",
        begin: (tip, branch) => branch.withMerged(tip, merges),
      };

export function mergeSpec(
  run: RunView,
  merges: string,
  problem: string,
  conflicts: string[],
): TaskSpec & StoredFields {
  const { base, branch } = run.row;
  const spec = ownSpec(run, "sync", {
    title: `Merge ${base} into the run branch`,
    description: `This worktree holds ${base} merged into ${branch}. \`git log HEAD^1..HEAD^2\` shows what has come in.\n\n${problem}`,
    acceptanceCriteria: ["No conflict marker is left", "What both sides did still stands"],
    files: conflicts,
  });
  return { ...spec, merges };
}

export function openMerge(tasks: readonly Task[]): Task | undefined {
  return tasks.find((task) => merge(task.spec) && !isSettled(task));
}
