import type { MergeRequestNoteSchema } from "@gitbeaker/core";
import type { LineComment } from "@pawl/engine/ports";
import type { Comment, Review } from "../port/service.ts";

export type Note = Pick<MergeRequestNoteSchema, "id" | "body" | "created_at" | "system"> & {
  author: { username: string };
  resolved?: boolean;
  position?: { new_path: string; new_line?: number | null; old_line?: number | null } | null;
};

const verdicts = new Map<string, Review["verdict"]>([
  ["requested changes", "changes"],
  ["approved this merge request", "approval"],
]);

/** How far apart in time the notes of one submitted review may be. */
const togetherMs = 10_000;

/**
 * GitLab's API has no reviews, only notes, among them its own about each verdict. So a request for
 * changes takes its author's open line notes that no earlier one took, and the summary sent with it.
 */
export function sortNotes(notes: readonly Note[]): { comments: Comment[]; reviews: Review[] } {
  const left = new Set(notes.filter((note) => !note.system));
  const reviews = notes.flatMap((note): Review[] => {
    const verdict = note.system ? verdicts.get(note.body) : undefined;
    if (verdict === undefined) return [];
    const { author, at } = commentOf(note);
    const parts = [...left].filter((part) => {
      const after = Date.parse(part.created_at) - at;
      if (verdict !== "changes" || part.author.username !== author) return false;
      if (part.position) return after <= togetherMs;
      return Math.abs(after) <= togetherMs && !part.body.startsWith("<!--");
    });
    for (const part of parts) left.delete(part);
    const text = parts.flatMap((part) => (part.position ? [] : [part.body])).join("\n\n");
    const lines = parts.filter((part) => !part.resolved).flatMap(linesOf);
    return [{ id: `review-${note.id}`, author, at, text, verdict, lines: () => lines }];
  });
  const loose = [...left]
    .filter((note) => note.position)
    .map((note): Review => ({
      ...commentOf(note),
      id: `review-${note.id}`,
      text: "",
      verdict: "none",
      lines: () => linesOf(note),
    }));
  const comments = [...left].filter((note) => !note.position).map(commentOf);
  return { comments, reviews: [...reviews, ...loose] };
}

export function commentOf({ id, author, created_at, body }: Note): Comment {
  return { id, author: author.username, at: Date.parse(created_at), text: body };
}

function linesOf({ position, body }: Note): LineComment[] {
  if (!position) return [];
  return [
    { file: position.new_path, line: position.new_line ?? position.old_line ?? null, text: body },
  ];
}
