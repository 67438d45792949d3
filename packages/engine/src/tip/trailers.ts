import { commitsSaying, type Git } from "@pawl/git";
import type { PlanTask } from "@pawl/plan";
import { oneLine } from "@pawl/process";
import type { Undoing } from "../kinds/kind.ts";
import { askedIn } from "../messages/message.ts";
import { continues } from "../sources/plan-changes.ts";

/** A commit that Pawl made, as its trailers tell it. */
export interface Landed {
  commit: string;
  runId: string;
  /** Null for a commit of bookkeeping alone. */
  task: { id: string; hash: string } | null;
  /** If the task is in no plan: what the user asked for, and the task that it follows up. */
  added?: { text: string; revises: string | null };
  /** The task that it takes back. */
  undoes?: Undoing;
}

/** A commit of a person's `git revert`. The ids may be shortened. */
export interface Revert {
  commit: string;
  reverts: string[];
}

/** Pawl's commits, newest first. */
export async function readLanded(git: Git, range: string): Promise<Landed[]> {
  return (await readHistory(git, range)).filter((entry) => "runId" in entry);
}

/** Pawl's commits and people's reverts, newest first. */
export async function readHistory(git: Git, range: string): Promise<(Landed | Revert)[]> {
  const commits = await commitsSaying(git, range, ["Pawl-Run: ", "This reverts commit "]);
  return commits.flatMap(({ commit, message, trailers }): Landed | Revert | [] => {
    const runId = trailers.get("Pawl-Run");
    if (runId === undefined) {
      const reverts = message.match(/(?<=^This reverts commit )[0-9a-f]{7,}/gm);
      return reverts ? { commit, reverts } : [];
    }
    const [id, hash] = [trailers.get("Pawl-Task"), trailers.get("Pawl-Hash")];
    const [undone, revises = null] = [trailers.get("Pawl-Undo"), trailers.get("Pawl-Revises")];
    const text = askedIn(message, trailers);
    const commits = trailers.get("Pawl-Reverts")?.match(/[0-9a-f]{7,}/g) ?? [];
    return {
      commit,
      runId,
      task: id && hash ? { id, hash } : null,
      ...((revises !== null || trailers.has("Pawl-Added")) && { added: { text, revises } }),
      ...(undone && {
        undoes: { id: undone, why: text, skip: trailers.has("Pawl-Skip"), commits },
      }),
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
  // A task that was undone and has landed again counts once, by its newer commit.
  const all = landed.flatMap(({ commit, task }) => (task ? [{ commit, ...task }] : []));
  const open = [...new Map(all.toReversed().map((entry) => [entry.id, entry])).values()];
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
