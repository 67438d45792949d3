import type { LineComment } from "@pawl/engine/ports";
import type { PullReview, PullReviewComment } from "gitea-js";
import { issueComments } from "../port/issue-comments.ts";
import type { Project, Review, Talk } from "../port/service.ts";
import { repoPath, type Sent } from "./wire.ts";

const verdicts: Record<string, Review["verdict"]> = {
  REQUEST_CHANGES: "changes",
  APPROVED: "approval",
  COMMENT: "none",
};

export function talk({ api, target }: Project): Talk {
  const repo = repoPath(target.name);
  const thread = issueComments(api, repo);

  async function linesAt(path: string): Promise<LineComment[]> {
    const lines = await api.get<Sent<PullReviewComment>[]>(path);
    return lines
      .sort((one, other) => one.id - other.id)
      .map((line) => ({
        file: line.path,
        // The second is for a line that the change removes.
        line: line.position || line.original_position || null,
        text: line.body,
      }));
  }

  return {
    ...thread,
    async everything(number) {
      const path = `${repo}/pulls/${number}/reviews`;
      // The list also holds drafts, and requests for a review.
      const all = (await api.list<Sent<PullReview>>(path)).filter(({ state }) => state in verdicts);
      const reviews = all.map((review, index): Review => {
        // Gitea itself dismisses a verdict when its author gives the next one.
        const isFollowed = all
          .slice(index + 1)
          .some(({ user, state }) => user?.id === review.user?.id && state !== "COMMENT");
        return {
          id: `review-${review.id}`,
          author: review.user?.login ?? "",
          at: Date.parse(review.submitted_at),
          text: review.body,
          verdict: review.dismissed && !isFollowed ? "none" : (verdicts[review.state] ?? "none"),
          lines: () => (review.comments_count > 0 ? linesAt(`${path}/${review.id}/comments`) : []),
        };
      });
      return { reviews, comments: await thread.comments(number) };
    },
  };
}
