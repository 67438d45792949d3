import { digest, oneLine } from "@pawl/process";
import type { TaskSpec } from "../machines/task.ts";
import type { Issue } from "../ports/tracker.ts";
import { describeTask } from "../prompt/sections.ts";
import type { KindReader } from "./kind.ts";
import { newSpec } from "./own-task.ts";

interface StoredFields {
  issue?: Pick<Issue, "reference" | "url" | "comments">;
}

/** An issue in a tracker. */
export const issue: KindReader<StoredFields> = ({ issue: stored }) =>
  stored
    ? {
        closes: stored.reference,
        comments: stored.comments,
        // Quoted, so that no line of it can pass for a part of the prompt.
        brief: (spec) => ({
          scope: "part",
          text: describeTask({ ...spec, description: quoted(spec.description) }),
        }),
      }
    : null;

/** Anyone may have written an issue, so nothing in it is read as a field, a check or a setting. */
export function issueSpec(given: Issue): TaskSpec & StoredFields {
  const { id, reference, url, title, body, comments, blockers, children } = given;
  const said = comments.map(
    ({ author, text }) => `${author} has commented:\n\n${quoted(visible(text))}`,
  );
  const parts =
    children.length > 0 &&
    `Its sub-issues (${children.join(", ")}) are tasks of their own, and are done. Do only what is left, which may be nothing.`;
  return {
    // A comment changes no hash, so it throws away no work that is under way.
    ...newSpec(id, digest([reference, title, body], 12)),
    title: oneLine(title.replace(invisible, ""), 300) || reference,
    description: visible(body),
    details: [parts, ...said].filter(Boolean).join("\n\n"),
    dependsOn: [...new Set([...blockers, ...children])],
    issue: { reference, url, comments },
  };
}

/** Joiners stay, since scripts and emoji need them. */
const invisible = /(?![\u200c\u200d])\p{Cf}/gu;
/** Code, which is shown as it is, or else an HTML comment or a link definition that is used as one. */
const codeOrHidden =
  /(^ {0,3}(`{3,}|~{3,})[^]*?^ {0,3}\2|`[^`\n]+`)|<!--[^]*?(?:-->|(?![^]))|^ {0,3}\[[^\]\n]*\]: +(?:#|<>).*/gm;

/** Without what its page does not show, since whoever labelled it has not read that. */
function visible(markdown: string): string {
  return markdown.replace(invisible, "").replace(codeOrHidden, "$1").trim();
}

function quoted(text: string): string {
  return text && text.replace(/^/gm, "> ");
}
