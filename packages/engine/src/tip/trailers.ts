import { commitsWithTrailer, type Git } from "@pawl/git";
import type { PlanTask } from "@pawl/plan";
import { oneLine } from "@pawl/process";
import type { Rung } from "../ports/verifier.ts";
import { continues } from "../sources/plan-changes.ts";

/** A commit that Pawl made, as its trailers tell it. */
export interface Landed {
  commit: string;
  runId: string;
  /** Null for a commit of bookkeeping alone. */
  task: { id: string; hash: string } | null;
}

export function taskMessage(runId: string, task: PlanTask, rungs: readonly Rung[]): string {
  return [
    oneLine(task.idDeclared ? `${task.id}: ${task.title}` : task.title, 100),
    "",
    `Pawl-Task: ${oneLine(task.id)}`,
    `Pawl-Run: ${runId}`,
    `Pawl-Hash: ${task.hash}`,
    `Pawl-Checks: ${oneLine(rungs.map((rung) => rung.name).join(", ")) || "none"}`,
  ].join("\n");
}

export function bookkeepingMessage(runId: string, subject: string): string {
  return `${oneLine(subject, 100)}\n\nPawl-Run: ${runId}`;
}

/** Newest first. */
export async function readLanded(git: Git, range: string): Promise<Landed[]> {
  return (await commitsWithTrailer(git, range, "Pawl-Run")).map(({ commit, trailers }) => {
    const [id, hash] = [trailers.get("Pawl-Task"), trailers.get("Pawl-Hash")];
    return {
      commit,
      runId: trailers.get("Pawl-Run") ?? "",
      task: id && hash ? { id, hash } : null,
    };
  });
}

/**
 * The commit of each task that has landed. Once it is known to be the same plan an id is enough,
 * so a task that was reworded is not done twice.
 */
export function matchLanded(
  tasks: readonly PlanTask[],
  landed: readonly Landed[],
): Map<string, string> {
  const open = landed.flatMap(({ commit, task }) => (task ? [{ commit, ...task }] : []));
  if (!continues(open, tasks)) return new Map();

  const commits = new Map<string, string>();
  const unclaimed = new Map(open.map((entry) => [entry.id, entry]));
  for (const task of tasks) {
    const entry = unclaimed.get(oneLine(task.id));
    if (entry && unclaimed.delete(entry.id)) commits.set(task.id, entry.commit);
  }
  const byHash = new Map([...unclaimed.values()].map(({ hash, commit }) => [hash, commit]));
  for (const task of tasks.filter(({ id }) => !commits.has(id))) {
    const commit = byHash.get(task.hash);
    if (commit && byHash.delete(task.hash)) commits.set(task.id, commit);
  }
  return commits;
}
