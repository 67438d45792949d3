import { use, useState, type ReactNode } from "react";
import { getChangeKey, type ChangeData, type DiffProps, type HunkData } from "react-diff-view";
import { randomKey, store, stored, useDraft, useStored } from "../api/stored.ts";
import { TextArea } from "../parts/form.tsx";
import { CanWrite } from "../parts/rights.tsx";

export interface Commenting {
  /** The commit that is shown, or another name for the diff. */
  scope: string;
  /** The landed task that a comment on this file is to revise. Null makes it a task of its own. */
  taskFor: (path: string) => string | null;
}

/** Where a comment stands. Its text is a draft of its own, so that typing redraws no diff. */
export interface Comment {
  id: string;
  scope: string;
  task: string | null;
  path: string;
  line: number;
  isRemoved: boolean;
  code: string;
}

const listKey = (runId: string): string => `comments ${runId}`;
const textKey = ({ id }: Comment): string => `comment ${id}`;

export function useComments(runId: string): Comment[] {
  return useStored<Comment[]>(listKey(runId))[0] ?? [];
}

export function textOf(comment: Comment): string {
  return stored<string>(textKey(comment))?.trim() ?? "";
}

export function dropComments(runId: string, dropped: readonly Comment[]): void {
  const all = stored<Comment[]>(listKey(runId)) ?? [];
  const left = all.filter(({ id }) => !dropped.some((comment) => comment.id === id));
  store(listKey(runId), left.length > 0 ? left : null);
  for (const comment of dropped) store(textKey(comment), null);
}

export function placeOf({ path, line, isRemoved }: Comment): string {
  return `${path}:${line}${isRemoved ? " (removed)" : ""}`;
}

/** What makes a diff's line numbers open a comment, and shows those that have been begun. */
export function useLineComments(
  runId: string,
  path: string,
  hunks: readonly HunkData[],
  commenting: Commenting | undefined,
): Pick<DiffProps, "widgets" | "renderGutter"> {
  const comments = useComments(runId);
  const [newest, setNewest] = useState<string>();
  if (!use(CanWrite) || !commenting) return {};
  const { scope, taskFor } = commenting;
  const own = comments.filter((comment) => comment.scope === scope && comment.path === path);
  const commentOn = (change: ChangeData): Comment | undefined =>
    own.find((comment) => isAt(comment, change));
  const begin = (change: ChangeData): void => {
    if (commentOn(change)) return;
    const comment = { id: randomKey(), scope, task: taskFor(path), path, ...anchorOf(change) };
    setNewest(comment.id);
    store(listKey(runId), [...(stored<Comment[]>(listKey(runId)) ?? []), comment]);
  };

  const widgets = hunks
    .flatMap((hunk) => hunk.changes)
    .flatMap((change): [string, ReactNode][] => {
      const comment = commentOn(change);
      if (!comment) return [];
      const box = <CommentBox runId={runId} comment={comment} hasFocus={comment.id === newest} />;
      return [[getChangeKey(change), box]];
    });
  return {
    widgets: Object.fromEntries(widgets),
    renderGutter({ change, side, renderDefault }) {
      const { line, isRemoved } = anchorOf(change);
      if ((side === "old") !== isRemoved) return renderDefault();
      return (
        <button
          className="line-number"
          // A stop on every line of context would make Tab useless.
          tabIndex={change.type === "normal" ? -1 : 0}
          aria-label={`Comment on ${isRemoved ? "removed " : ""}line ${line} of ${path}`}
          onClick={() => begin(change)}
        >
          {line}
        </button>
      );
    },
  };
}

export function CommentBox({
  runId,
  comment,
  hasFocus,
}: {
  runId: string;
  comment: Comment;
  hasFocus?: boolean;
}): ReactNode {
  return (
    <div className="comment">
      <TextArea
        aria-label={`Your comment on ${placeOf(comment)}`}
        placeholder="What should change here?"
        autoFocus={hasFocus}
        draft={useDraft(textKey(comment))}
      />
      <button type="button" className="quiet" onClick={() => dropComments(runId, [comment])}>
        Discard
      </button>
    </div>
  );
}

function anchorOf(change: ChangeData): Pick<Comment, "line" | "isRemoved" | "code"> {
  const line = change.type === "normal" ? change.newLineNumber : change.lineNumber;
  return { line, isRemoved: change.type === "delete", code: change.content.slice(0, 300) };
}

function isAt(comment: Comment, change: ChangeData): boolean {
  const { line, isRemoved, code } = anchorOf(change);
  return comment.line === line && comment.isRemoved === isRemoved && comment.code === code;
}
