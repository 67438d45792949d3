import type { RunStatus, SliceStatus, TaskStatus } from "@pawl/engine";
import { clip, shortList } from "@pawl/process";

export interface Standing {
  text: string;
  /** The pull request that has its work. */
  link: string | null;
}

const inReview: Record<SliceStatus["state"], string> = {
  waiting: "Its pull request is waiting for its turn.",
  open: "It is out for review.",
  revising: "It is out for review, and is being revised.",
  blocked: "Its pull request needs a person.",
  merged: "It has been merged.",
  closed: "Its pull request was closed without a merge.",
};

/** What an issue's one comment says. The issue may be public, so no output of a check is in it. */
export function standingOf(
  run: RunStatus,
  id: string,
  { held, outdated }: { held?: string; outdated?: string },
): Standing {
  const task = run.tasks.find((each) => each.id === id);
  const slice = task?.shipping ? run.slices.findLast(({ tasks }) => tasks.includes(id)) : undefined;
  const text =
    task?.state === "committed"
      ? `Pawl has done this, and it has passed the checks on \`${run.branch}\`. ${slice ? standingOfSlice(run, slice) : ""}`
      : held === undefined
        ? unfinished(task)
        : `Pawl leaves this issue out for now. ${held}`;
  const link = slice?.url ?? (task?.state === "committed" ? run.pullRequest : null);
  const paragraphs = [text.trim(), outdated, `(Pawl run ${run.id})`];
  return { text: paragraphs.filter(Boolean).join("\n\n"), link };
}

function standingOfSlice({ slices }: RunStatus, { state, waitsFor }: SliceStatus): string {
  const needed = slices.filter(({ id }) => waitsFor.includes(id));
  if (state !== "waiting" || needed.length === 0) return inReview[state];
  const what = `It builds on the work for ${shortList(
    needed.flatMap(({ tasks }) => tasks),
    5,
  )}`;
  return needed.some((other) => other.state === "closed")
    ? `${what}, whose pull request was closed, so it cannot be sent until that is revised or taken back.`
    : `${what}, and is sent when that has been merged.`;
}

function unfinished(task: TaskStatus | undefined): string {
  const reply = "A reply from anyone with write access";
  if (task?.blocked?.kind === "exhausted")
    return `Pawl has not managed this in ${task.attempts} ${task.attempts === 1 ? "attempt" : "attempts"}. ${reply} has it try again, with that as a hint.`;
  if (task?.blocked) {
    const opening = task.blocked.kind === "decision" ? "has a question" : "cannot go on";
    const quoted = clip(task.blocked.message, 4000).replace(/^/gm, "> ");
    return `Pawl ${opening}:\n\n${quoted}\n\n${reply} answers it.`;
  }
  if (!task || task.state === "skipped") return "Pawl is no longer working on this.";
  return task.state === "pending" ? "This is in Pawl's queue." : "Pawl is working on this.";
}
