import { oneLine, shortList } from "@pawl/process";
import { kindOf } from "../kinds/kind-of.ts";
import type { Undoing } from "../kinds/kind.ts";
import { undoMessage } from "../kinds/undo.ts";
import type { Work } from "../machines/task-events.ts";
import type { TaskSpec } from "../machines/task.ts";
import type { Rung } from "../ports/verifier.ts";
import { closingNothing, defused } from "./body.ts";
import type { Draft } from "./message.ts";

// What each commit on the run branch says. `tip/trailers.ts` reads it back. None closes an issue,
// since a commit cannot stop saying so when its task is undone. The merge or the pull request does.

type Done = Pick<Work, "summary" | "by" | "change" | "tag">;

export function taskDraft(
  runId: string,
  task: TaskSpec,
  { title: given, work, rungs }: { title: string; work: Done; rungs: readonly Rung[] },
): Draft {
  const kind = kindOf(task);
  const own = kind.message(task);
  // Any other title has an agent's words in it, or those of whoever wrote an issue.
  const isUsersOwn = given === task.title && kind.closes === null && kind.undoes === null;
  const title = isUsersOwn ? closingNothing(given) : defused(given);
  return {
    plain: task.idDeclared ? `${task.id}: ${title}` : title,
    id: task.id,
    isIdShown: task.idDeclared,
    title,
    type: kind.commitType,
    summary: summaryOf(work),
    asked: own?.body,
    footer: kind.closes && `Refs ${kind.closes}`,
    trailers: {
      "Pawl-Task": task.id,
      "Pawl-Run": runId,
      "Pawl-Hash": task.hash,
      "Pawl-Checks": namesOf(rungs),
      ...own?.trailers,
    },
  };
}

function summaryOf({ summary, by, change, tag }: Done): string {
  const files = change?.files ?? [];
  const changed = files.length > 0 ? `Changes ${shortList(files, 5)}.` : "No change was needed.";
  if (by === "person") return `Done by hand. ${changed}`;
  if (by === "codemod") return `Made by a codemod. ${changed} ${summary}`;
  return summary || (tag?.kind === "no-change" ? `No change was needed: ${tag.text}` : changed);
}

/** For a revert that needed no agent. */
export function revertDraft(
  runId: string,
  given: string,
  undo: Undoing,
  rungs: readonly Rung[],
  issue: string | null = null,
): Draft {
  const { body, trailers } = undoMessage(undo);
  const title = defused(given);
  const commits = undo.commits.map((commit) => commit.slice(0, 12));
  return {
    plain: `Revert "${oneLine(`${undo.id}: ${title}`, 90)}"`,
    id: undo.id,
    isIdShown: true,
    title: `Take back ${undo.id}: ${title}`,
    type: "revert",
    summary: `Reverts ${shortList(commits, 5)}. The task is ${undo.skip ? "skipped" : "to be done again"}.`,
    asked: body,
    footer: issue && `Refs ${issue}`,
    trailers: { "Pawl-Run": runId, "Pawl-Checks": namesOf(rungs), ...trailers },
  };
}

/** For a merge of the base that needed no agent. */
export function syncDraft(run: { id: string; base: string; branch: string }, base: string): Draft {
  return chore("sync", `Merge ${oneLine(run.base, 80)} into ${run.branch}`, {
    summary: `Brings in the base as of ${base.slice(0, 12)}, with no conflict.`,
    trailers: { "Pawl-Sync": run.id },
  });
}

/** For a slice's share of what was mended when the base was merged, or a task taken back. */
export function mendDraft(sliceId: string, files: readonly string[]): Draft {
  return chore(sliceId, "Adapt to other changes", {
    summary: `Changes ${shortList(files, 5)}, to fit what has been merged or taken back.`,
    trailers: { "Pawl-Slice": sliceId },
  });
}

/** For a merge of the base into a slice that has a person's commits. */
export function refreshDraft(sliceId: string, base: string): Draft {
  return chore(sliceId, `Merge ${oneLine(base, 80)}`, {
    summary: "Resolves the conflicts as the run branch has.",
    trailers: { "Pawl-Slice": sliceId },
  });
}

export function blockersDraft(runId: string, ids: readonly string[], log: string): Draft {
  return chore(ids[0] ?? "", `Record what blocks ${shortList(ids, 3)}`, {
    summary: `Adds the reasons to ${log}, and changes nothing else.`,
    trailers: { "Pawl-Run": runId },
  });
}

function chore(id: string, title: string, rest: Pick<Draft, "summary" | "trailers">): Draft {
  return { plain: title, id, isIdShown: true, title, type: "chore", ...rest };
}

function namesOf(rungs: readonly Rung[]): string {
  return rungs.map((rung) => rung.name).join(", ") || "none";
}
