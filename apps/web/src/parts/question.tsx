import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { useAction } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { taskPath } from "../paths.ts";
import type { Task } from "./marks.tsx";
import { Failure } from "./states.tsx";

const headlines = {
  decision: "needs a decision",
  "needs-human": "needs a person",
  exhausted: "is out of attempts",
};

/** A blocked task, with the controls that unblock it. */
export function Question({ runId, task }: { runId: string; task: Task }): ReactNode {
  const [text, setText] = useState("");
  const action = useAction(runId, (act: () => Promise<unknown>) => act());
  if (task.blocked === null) return null;
  const hint = text.trim() || undefined;

  return (
    <form
      className="question stack"
      aria-label={`Question of ${task.id}`}
      onSubmit={(event) => {
        event.preventDefault();
        action.mutate(() => api.answer(runId, task.id, text));
      }}
    >
      <p>
        <Link href={taskPath(runId, task.id)}>
          <strong>{task.id}</strong> {task.title}
        </Link>{" "}
        {headlines[task.blocked.kind]}
      </p>
      <p className="asked">{task.blocked.message}</p>
      <textarea
        aria-label={`Answer for ${task.id}`}
        placeholder="Your answer, for the next attempt"
        rows={2}
        maxLength={4000}
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <fieldset className="actions" disabled={action.isPending}>
        <button className="primary">Answer</button>
        <button
          type="button"
          onClick={() => action.mutate(() => api.retry(runId, task.id, { text: hint }))}
        >
          Retry
        </button>
        {task.acceptable && (
          <button
            type="button"
            onClick={() => action.mutate(() => api.retry(runId, task.id, { accept: true }))}
          >
            Accept the change
          </button>
        )}
        <button type="button" onClick={() => action.mutate(() => api.skip(runId, task.id))}>
          Skip
        </button>
      </fieldset>
      <Failure error={action.error} />
    </form>
  );
}
