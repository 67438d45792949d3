import { digest } from "@pawl/process";
import type { Choice, Listed, Note } from "../tracker/source.ts";

/**
 * Where edits cannot be read, a body is known to be the chosen one only while the label is the last
 * thing that happened to its issue. A digest of it is taken then, and kept on the second line of
 * Pawl's comment, where a later process finds it and no outsider can write.
 */
export class Seals {
  readonly #byIssue = new Map<string, string>();

  isUnchanged(issue: Listed, labelled: Choice, comments: readonly Note[]): boolean {
    const seal = `<!-- chosen:${digest(`${labelled.id}\n${issue.body}`, 32)} -->`;
    const isUnchanged =
      issue.updatedAt === labelled.at ||
      this.#byIssue.get(issue.id) === seal ||
      comments.some(({ isOwn, text }) => isOwn && sealIn(text) === seal);
    if (isUnchanged) this.#byIssue.set(issue.id, seal);
    return isUnchanged;
  }

  compose(issueId: string, marker: string, text: string, earlier = ""): string {
    const seal = this.#byIssue.get(issueId) ?? sealIn(earlier);
    return [marker, ...(seal === undefined ? [] : [seal]), "", text].join("\n");
  }
}

function sealIn(comment: string): string | undefined {
  return /^.*\r?\n(<!-- chosen:\w+ -->)/.exec(comment)?.[1];
}
