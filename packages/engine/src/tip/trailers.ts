import { commitsSaying, type Git } from "@pawl/git";
import type { PlanTask } from "@pawl/plan";
import { oneLine } from "@pawl/process";
import { kindOf } from "../kinds/kind-of.ts";
import type { Undoing } from "../kinds/kind.ts";
import { undoMessage } from "../kinds/undo.ts";
import type { Rung } from "../ports/verifier.ts";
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

export function taskMessage(
  runId: string,
  task: PlanTask,
  rungs: readonly Rung[],
  mask: (body: string) => string,
): string {
  const { body = "", trailers = {} } = kindOf(task).message(task) ?? {};
  return messageOf(task.idDeclared ? `${task.id}: ${task.title}` : task.title, mask(body), {
    "Pawl-Task": task.id,
    "Pawl-Run": runId,
    "Pawl-Hash": task.hash,
    "Pawl-Checks": namesOf(rungs),
    ...trailers,
  });
}

/** For a revert that needed no agent. */
export function revertMessage(
  runId: string,
  title: string,
  undo: Undoing,
  rungs: readonly Rung[],
): string {
  const { body, trailers } = undoMessage(undo);
  return messageOf(`Revert "${oneLine(`${undo.id}: ${title}`, 90)}"`, body, {
    "Pawl-Run": runId,
    "Pawl-Checks": namesOf(rungs),
    ...trailers,
  });
}

function messageOf(subject: string, body: string, trailers: Record<string, string>): string {
  const lines = Object.entries(trailers).map(([key, value]) => `${key}: ${oneLine(value)}`);
  // Git refuses a NUL, and reads no trailer that comes after its scissors line.
  const text = body.replaceAll("\0", "").replace(/^(?=\S+ -{24} >8 -{24}$)/gm, " ");
  const paragraphs = [oneLine(subject, 100), text.trimEnd(), lines.join("\n")];
  return paragraphs.filter(Boolean).join("\n\n");
}

function namesOf(rungs: readonly Rung[]): string {
  return rungs.map((rung) => rung.name).join(", ") || "none";
}

export function bookkeepingMessage(runId: string, subject: string): string {
  return `${oneLine(subject, 100)}\n\nPawl-Run: ${runId}`;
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
    const text = message.split("\n\n").slice(1, -1).join("\n\n");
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
