import { issueComments } from "../port/issue-comments.ts";
import type { Project, Review, Talk } from "../port/service.ts";
import { repoPath, type Schemas } from "./wire.ts";

type Line = Schemas["pull-request-review-comment"];

const verdicts: Record<string, Review["verdict"]> = {
  CHANGES_REQUESTED: "changes",
  APPROVED: "approval",
};

export function talk({ api, target }: Project): Talk {
  const repo = repoPath(target.name);
  const thread = issueComments(api, repo);
  return {
    ...thread,
    async everything(number) {
      const pull = `${repo}/pulls/${number}`;
      const all = await api.list<Schemas["pull-request-review"]>(`${pull}/reviews`);
      // Read after the reviews, so that none of those lacks a line. Every line belongs to a review.
      let lines: Promise<Line[]> | undefined;
      const reviews = all
        .filter(({ state }) => state !== "PENDING")
        .map((review): Review => ({
          id: `review-${review.id}`,
          author: review.user?.login ?? "",
          at: Date.parse(review.submitted_at ?? ""),
          text: review.body ?? "",
          verdict: verdicts[review.state] ?? "none",
          lines: async () =>
            (await (lines ??= api.list<Line>(`${pull}/comments`)))
              .filter((line) => line.pull_request_review_id === review.id)
              .map(({ path, original_line, line, subject_type, body }) => ({
                file: path,
                line: subject_type === "file" ? null : (original_line ?? line ?? null),
                text: body,
              })),
        }));
      return { reviews, comments: await thread.comments(number) };
    },
  };
}
