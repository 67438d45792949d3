import type { Run } from "@pawl/http/client";
import { useState, type ReactNode } from "react";
import { api } from "../api/session.ts";
import {
  CommentBox,
  dropComments,
  placeOf,
  textOf,
  useComments,
  type Comment,
} from "../diff/comments.tsx";
import { Confirm } from "../parts/confirm.tsx";
import { Failure } from "../parts/states.tsx";
import { NewTaskNote, useMending } from "../run/mending.tsx";
import { counted } from "../words.ts";

/** Sends the comments that have been written, as one revision for each task. */
export function SendComments({ run }: { run: Run }): ReactNode {
  const comments = useComments(run.id);
  const [added, setAdded] = useState<string[]>([]);
  const action = useMending(run.id, async () => {
    const landed = new Set(run.tasks.flatMap(({ id, commit }) => (commit === null ? [] : id)));
    // A task that has been undone meanwhile cannot be revised.
    const taskOf = ({ task }: Comment): string | null => (landed.has(task ?? "") ? task : null);
    const written = comments.filter(textOf);
    const ids: string[] = [];
    for (const task of new Set(written.map(taskOf))) {
      const its = written.filter((comment) => taskOf(comment) === task);
      const [text, key] = [revisionText(task, its), its[0]?.id];
      const sent = task === null ? api.add(run.id, text, key) : api.revise(run.id, task, text, key);
      ids.push((await sent).id);
      dropComments(run.id, its);
    }
    dropComments(run.id, comments);
    setAdded(ids);
  });
  if (comments.length === 0 && added.length === 0) return null;

  return (
    <section className="card stack sticky" aria-label="Your comments">
      {comments.length === 0 ? (
        <div className="spread">
          <NewTaskNote runId={run.id} ids={added} />
          <button onClick={() => setAdded([])}>Dismiss</button>
        </div>
      ) : (
        <div className="spread">
          <span>{counted(comments.length, "comment")} not sent yet</span>
          <Confirm
            label="Send as a revision"
            question={`Send ${counted(comments.length, "comment")}?`}
            yes="Send"
            isPrimary
            disabled={action.isPending}
            onConfirm={action.send}
          >
            <p>An agent takes up the comments on each task together, and its change is verified.</p>
            {comments.map((comment) => (
              <div key={comment.id}>
                <code>{placeOf(comment)}</code> <span className="muted">{comment.task}</span>
                <CommentBox runId={run.id} comment={comment} />
              </div>
            ))}
          </Confirm>
        </div>
      )}
      <Failure error={action.error} />
    </section>
  );
}

function revisionText(task: string | null, comments: readonly Comment[]): string {
  const title = `Address the review of ${task ?? "the branch"}`;
  const points = comments.map((each) => `${placeOf(each)}\n> ${each.code.trim()}\n${textOf(each)}`);
  return [title, ...points].join("\n\n");
}
