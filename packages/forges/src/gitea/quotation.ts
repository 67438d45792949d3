import type { History } from "../tracker/source.ts";

/**
 * Where edits cannot be read, no time can show that a body is the one that was labelled: Gitea's
 * are whole seconds. So a writer vouches for the text itself, with a comment that only quotes it.
 * One that says more may be a refusal of those words.
 */
export function isVouchedFor(body: string, comments: History["comments"]): boolean {
  const wanted = linesOf(body)
    .map((line) => `>${line}`)
    .join("\n");
  const quotes = (text: string): boolean =>
    linesOf(text)
      .map((line) => line.replace(/^>\s*/, ">"))
      .filter((line) => line !== ">")
      .join("\n") === wanted;
  return wanted === "" || comments.some((it) => it.byTeam && !it.isOwn && quotes(it.text));
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
