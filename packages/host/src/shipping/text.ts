import { taskStatusOf, type RunRow, type SliceFacts, type Task } from "@pawl/engine";
import { oneLine } from "@pawl/process";
import { fitted, literal, provenBy } from "../finishing/pull-request-text.ts";
import { describeProof, doubtfulFirst } from "../proof.ts";

/** What a reviewer needs first comes first. The engine makes all of it inert. */
export function sliceText(row: RunRow, slice: SliceFacts): { title: string; body: string } {
  const { id, group, subjects, tasks, otherCommits, mended, checks } = slice;
  const statuses = tasks.map((task) => taskStatusOf(task, false));
  const ranked = doubtfulFirst(statuses);
  const flagged = ranked.flatMap((task) =>
    task.flags.map(({ kind, message }) => `- ${kind}: ${literal(`${task.id}: ${message}`)}`),
  );
  const passed = checks.map(literal).join(", ");
  const sections = [
    [
      `This is one part of ${literal(row.branch)}, with a commit for each task.`,
      passed ? `By itself on the base, it has passed ${passed}.` : "No check has run on it.",
      describeProof(statuses),
    ].join(" "),
    flagged.length > 0 && `## Look at this first\n\n${fitted(flagged)}`,
    tasks.length > 0 &&
      `## Tasks\n\n${fitted(ranked.flatMap((status) => tasks.filter((task) => task.id === status.id).map(entryOf)))}`,
    mended.length > 0 &&
      `## Adapted\n\nThese had to change when the run took in the base, or took a task back: ${mended.slice(0, 100).map(literal).join(", ")}.`,
    otherCommits.length > 0 &&
      `## Other commits\n\n${fitted(otherCommits.map((subject) => `- ${literal(subject)}`))}`,
    `To have it revised, request changes in a review, or start a comment with \`/pawl\`. Commits that you push here are kept. (Pawl run ${row.id}, ${id}.)`,
  ];
  // A squash takes its subject from the title, so that follows the project's style too.
  const [first, more] = [oneLine(subjects[0] ?? id, 150), subjects.length - 1];
  const where =
    group.startsWith("@") || group === "no owner" || group === "." ? "" : ` in ${group}`;
  return {
    title: more > 0 ? `${first}, and ${more} more${where}` : first,
    body: sections.filter(Boolean).join("\n\n"),
  };
}

function entryOf(task: Task): string {
  const { id, title, attempts, evidence } = taskStatusOf(task, false);
  const { checks, work } = task.snapshot.context;
  const { description } = task.spec;
  const passed = checks.map(({ rung }) => literal(rung)).join(", ");
  const lines = [
    prose(`${id}: ${title}`),
    description !== title && description !== "" && `Asked: ${prose(description)}`,
    work?.summary && `Done: ${prose(work.summary)}`,
    `Checks passed: ${passed || "none"}. Attempts: ${attempts}.${evidence === "none" ? "" : ` Proven by ${provenBy[evidence]}.`}`,
  ];
  return `- ${lines.filter(Boolean).join("\n  - ")}`;
}

/** One line that starts no list, heading or fence. */
function prose(text: string): string {
  return oneLine(text, 400).replace(/^(?=[^\p{L}\p{N}`]|```)/u, "\\");
}
