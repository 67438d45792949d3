import type { Feedback } from "@pawl/engine/ports";
import { isOwn } from "./marker.ts";
import type { Comment, Review } from "./service.ts";

export async function feedbackFrom(
  { comments, reviews }: { comments: Comment[]; reviews: Review[] },
  me: string,
  known: ReadonlySet<string>,
): Promise<Feedback[]> {
  const feedback = comments
    .filter((comment) => !isOwn(comment, me))
    .map((comment): Feedback => ({
      ...comment,
      id: `comment-${comment.id}`,
      kind: "comment",
      lines: [],
    }))
    .filter(({ id }) => !known.has(id));
  for (const [index, review] of reviews.entries()) {
    const { id, author, at, text, verdict } = review;
    if (known.has(id)) continue;
    const isWithdrawn = reviews
      .slice(index + 1)
      .some((later) => later.author === author && later.verdict === "approval");
    const kind = verdict === "changes" && !isWithdrawn ? "changes-requested" : "review";
    const lines = await review.lines();
    if (kind === "changes-requested" || text !== "" || lines.length > 0)
      feedback.push({ id, kind, author, at, text, lines });
  }
  return feedback.sort((one, other) => one.at - other.at);
}
