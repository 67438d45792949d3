import { digest, oneLine } from "@pawl/process";
import type { TaskSpec } from "../machines/task.ts";
import type { Issue } from "../ports/tracker.ts";
import type { KindReader } from "./kind.ts";
import { newSpec } from "./own-task.ts";

interface StoredFields {
  issue?: Pick<Issue, "reference" | "url" | "comments">;
}

/** An issue in a tracker. */
export const issue: KindReader<StoredFields> = ({ issue: stored }) =>
  stored ? { closes: stored.reference, comments: stored.comments } : null;

/** Anyone may have written an issue, so nothing in it is read as a field, a check or a setting. */
export function issueSpec(given: Issue): TaskSpec & StoredFields {
  const { id, reference, url, title, body, comments, blockers, children } = given;
  const said = comments.map(({ author, text }) => `${author} has commented:\n\n${text.trim()}`);
  const parts =
    children.length > 0 &&
    `Its sub-issues (${children.join(", ")}) are tasks of their own, and are done. Do only what is left, which may be nothing.`;
  return {
    // A comment changes no hash, so it throws away no work that is under way.
    ...newSpec(id, digest([title, body], 12)),
    title: oneLine(title, 300) || reference,
    description: body.trim(),
    details: [parts, ...said].filter(Boolean).join("\n\n"),
    dependsOn: [...new Set([...blockers, ...children])],
    issue: { reference, url, comments },
  };
}
