import type { Run } from "@pawl/http/client";
import { useState, type ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { randomKey, useDraft } from "../api/stored.ts";
import { Fold } from "../parts/fold.tsx";
import { Form, TextArea } from "../parts/form.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Failure } from "../parts/states.tsx";
import { NewTaskNote, useMending } from "./mending.tsx";

export function Steering({ run }: { run: Run }): ReactNode {
  return (
    <>
      <ForWriters>{run.state !== "complete" && <Steer runId={run.id} />}</ForWriters>
      {run.steering.length > 0 && (
        <div>
          <p className="muted">Every later attempt is told:</p>
          <ul className="criteria" aria-label="Steering" aria-live="polite">
            {run.steering.map((text, index) => (
              <li key={index} className="prose">
                {text}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function Steer({ runId }: { runId: string }): ReactNode {
  const [text, setText, dropSent] = useDraft(`steer ${runId}`);
  const action = useAction(runId, () => api.steer(runId, text).then(dropSent));
  return (
    <Form onSubmit={action.send}>
      <div className="inline-form" aria-busy={action.isPending}>
        <input
          aria-label="Message for later attempts"
          placeholder="Tell every later attempt…"
          required
          maxLength={4000}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button>Steer</button>
      </div>
      <Failure error={action.error} />
    </Form>
  );
}

export function AddTask({ runId }: { runId: string }): ReactNode {
  const draft = useDraft(`task ${runId}`);
  const [text, , dropSent] = draft;
  const [key, setKey] = useState(randomKey);
  const [added, setAdded] = useState<string[]>([]);
  const action = useMending(runId, async () => {
    setAdded([(await api.add(runId, text, key)).id]);
    setKey(randomKey());
    dropSent();
  });
  return (
    <Fold title="Add a task" opensItself={text !== ""}>
      <Form onSubmit={action.send}>
        <TextArea
          aria-label="New task"
          placeholder="What is to be done? The first line is its title."
          rows={3}
          required
          maxLength={20_000}
          draft={draft}
        />
        <div className="actions" aria-busy={action.isPending}>
          <button>Add the task</button>
          <NewTaskNote runId={runId} ids={added} />
        </div>
        <Failure error={action.error} />
      </Form>
    </Fold>
  );
}
