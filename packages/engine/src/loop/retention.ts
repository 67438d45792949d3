import { existsSync } from "node:fs";
import { discard, listRefs, removeRefs, type Git } from "@pawl/git";
import type { Home } from "../home.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { changeRef, taskFolderOf } from "../ports/request-ids.ts";

export const usualRetentionMs = 14 * 24 * 3_600_000;

/** Only a retention that the user has set takes a skipped task's attempts, since those never landed. */
export function expiredTasks(
  tasks: readonly Task[],
  retentionMs: number | undefined,
  now: number,
): Task[] {
  const before = now - (retentionMs ?? usualRetentionMs);
  return tasks.filter((task) => {
    const { attempt, commit } = task.snapshot.context;
    const isSpent = isSettled(task) && (commit !== null || retentionMs !== undefined);
    return isSpent && attempt > 0 && task.updatedAt < before;
  });
}

/** Removes their logs and the refs of their attempts. */
export async function removeAttempts(
  { home, git }: { home: Home; git: Git },
  runId: string,
  tasks: readonly Task[],
): Promise<void> {
  // The logs go last, so they say whether there is anything left to do.
  const folders = new Set(
    tasks.map(({ id }) => taskFolderOf(runId, id)).filter((name) => existsSync(home.logs(name))),
  );
  if (folders.size === 0) return;
  const prefixes = new Set([...folders].map(changeRef));
  const refs = await listRefs(git, changeRef(`${runId}/`));
  await removeRefs(
    git,
    "retention",
    refs.filter((ref) => prefixes.has(ref.split("/").slice(0, 4).join("/"))),
  );
  for (const folder of folders) discard(home.logs(folder));
}
