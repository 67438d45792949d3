import type { ReactNode } from "react";
import { Link } from "wouter";
import { withAcceptButton } from "../advice.ts";
import { api } from "../api/session.ts";
import { useDraft } from "../api/stored.ts";
import { Form, TextArea } from "../parts/form.tsx";
import type { Task } from "../parts/marks.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Failure } from "../parts/states.tsx";
import { taskPath } from "../paths.ts";
import { useMending } from "./mending.tsx";

const headlines = {
  decision: "needs a decision",
  "needs-human": "needs a person",
  exhausted: "is out of attempts",
};

export function useAnswerDraft(runId: string, taskId: string): ReturnType<typeof useDraft> {
  return useDraft(`answer ${runId} ${taskId}`);
}

/** A blocked task, with the controls that unblock it. */
export function Question({ runId, task }: { runId: string; task: Task }): ReactNode {
  const draft = useAnswerDraft(runId, task.id);
  const [text, , dropSent] = draft;
  const { send, isPending, error } = useMending(runId, async (act: () => Promise<unknown>) => {
    await act();
    dropSent();
  });
  if (task.blocked === null) return null;
  const retry = (accept?: true) => (): void =>
    send(() => api.retry(runId, task.id, { text: text.trim() || undefined, accept }));

  return (
    <Form
      className="question stack"
      aria-label={`Question of ${task.id}`}
      onSubmit={() => send(() => api.answer(runId, task.id, text))}
    >
      <p>
        <Link href={taskPath(runId, task.id)}>
          <strong>{task.id}</strong> {task.title}
        </Link>{" "}
        {headlines[task.blocked.kind]}
      </p>
      <p className={task.blocked.kind === "exhausted" ? "prose" : "asked"}>
        {withAcceptButton(task.blocked.message)}
      </p>
      <ForWriters>
        <TextArea
          aria-label={`Answer for ${task.id}`}
          placeholder="Your answer, for the next attempt"
          maxLength={4000}
          required
          draft={draft}
        />
        <div className="actions" aria-busy={isPending}>
          <button className="primary">Answer</button>
          <button type="button" onClick={retry()}>
            Retry
          </button>
          {task.acceptable && (
            <button type="button" onClick={retry(true)}>
              Accept the change
            </button>
          )}
          <button type="button" onClick={() => send(() => api.skip(runId, task.id))}>
            Skip
          </button>
        </div>
      </ForWriters>
      <Failure error={error} />
    </Form>
  );
}
