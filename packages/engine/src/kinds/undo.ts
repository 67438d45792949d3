import { oneLine } from "@pawl/process";
import { isSettled, type Task, type TaskSpec } from "../machines/task.ts";
import type { RunView } from "../store/record.ts";
import type { KindReader, TaskKind, Undoing } from "./kind.ts";
import { ownSpec, ownTask } from "./own-task.ts";

interface StoredFields {
  undoes?: Undoing;
}

/** Takes a landed task back, when its revert conflicts or is red. */
export const undo: KindReader<StoredFields> = ({ undoes }) =>
  undoes
    ? {
        ...ownTask,
        mendsTip: false,
        startHoldsWork: true,
        undoes,
        commitType: "revert",
        begin: (tip, branch) => branch.withReverted(tip, undoes.commits),
        message: () => undoMessage(undoes),
      }
    : null;

export function undoMessage({
  id,
  why,
  skip,
  commits,
}: Undoing): NonNullable<ReturnType<TaskKind["message"]>> {
  return {
    body: why,
    trailers: {
      "Pawl-Undo": id,
      "Pawl-Reverts": commits.join(" "),
      ...(skip && { "Pawl-Skip": "true" }),
    },
  };
}

export function undoSpec(
  run: RunView,
  { id, title }: TaskSpec,
  undoes: Undoing,
  { problem, conflicts }: { problem: string; conflicts: string[] },
): TaskSpec & StoredFields {
  const commits = undoes.commits.map((commit) => commit.slice(0, 12)).join(" ");
  const intro = `The user has taken ${id} back, and this worktree holds the run branch with it reverted. \`git show ${commits}\` shows what it did. Do not do that task again.`;
  const { repair: _isRepair, ...spec } = ownSpec(run, "undo", {
    title: `Take back ${id}: ${oneLine(title, 80)}`,
    description: [intro, undoes.why && `The user's reason: ${undoes.why}`, problem]
      .filter(Boolean)
      .join("\n\n"),
    acceptanceCriteria: [
      "No conflict marker is left",
      `The work of ${id} is gone`,
      "What the other tasks did still stands",
    ],
    files: conflicts,
  });
  return { ...spec, undoes };
}

export function openUndoOf(tasks: readonly Task[], id: string): Task | undefined {
  return tasks.find((task) => undo(task.spec)?.undoes?.id === id && !isSettled(task));
}
