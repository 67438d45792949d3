import type { RunStatus, SliceStatus, TaskStatus } from "@pawl/engine";
import { clip } from "@pawl/process";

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
export function standingOf(run: RunStatus, id: string, held: string | null): Standing {
  const task = run.tasks.find((each) => each.id === id);
  const slice = task?.shipping ? run.slices.findLast(({ tasks }) => tasks.includes(id)) : undefined;
  const text =
    task?.state === "committed"
      ? `Pawl has done this, and it has passed the checks on \`${run.branch}\`. ${slice ? inReview[slice.state] : ""}`
      : held === null
        ? unfinished(task)
        : `Pawl leaves this issue out for now. ${held}`;
  const link = slice?.url ?? (task?.state === "committed" ? run.pullRequest : null);
  return { text: `${text.trim()}\n\n(Pawl run ${run.id})`, link };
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
