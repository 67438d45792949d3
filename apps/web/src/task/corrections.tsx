import type { Run } from "@pawl/http/client";
import { useState, type ReactNode } from "react";
import { useAction, useOperations } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { randomKey, useDraft } from "../api/stored.ts";
import { Confirm } from "../parts/confirm.tsx";
import { TextArea } from "../parts/form.tsx";
import type { Task } from "../parts/marks.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Failure } from "../parts/states.tsx";
import { NewTaskNote, useMending } from "../run/mending.tsx";

interface Props {
  run: Run;
  task: Task;
}

/** What can be done about a task that has landed. */
export function Corrections(props: Props): ReactNode {
  return (
    <ForWriters>
      <Revise {...props} />
      <Undo {...props} />
    </ForWriters>
  );
}

function Revise({ run, task }: Props): ReactNode {
  const draft = useDraft(`revision ${run.id} ${task.id}`);
  const [text, , dropSent] = draft;
  const [key, setKey] = useState(randomKey);
  const [added, setAdded] = useState<string[]>([]);
  const action = useMending(run.id, async () => {
    setAdded([(await api.revise(run.id, task.id, text, key)).id]);
    setKey(randomKey());
    dropSent();
  });
  return (
    <>
      <NewTaskNote runId={run.id} ids={added} />
      <Confirm
        label="Revise"
        shortcut="r"
        question={`Revise ${task.id}?`}
        yes="Add the revision"
        disabled={action.isPending}
        onConfirm={action.send}
      >
        <TextArea
          aria-label="What should change"
          placeholder="What should change?"
          rows={4}
          required
          maxLength={20_000}
          draft={draft}
        />
        <p className="muted">Its commit stays. An agent follows it up, under the same checks.</p>
      </Confirm>
      <Failure error={action.error} />
    </>
  );
}

function Undo({ run, task }: Props): ReactNode {
  // It is not cleared when it is sent, since the undo may yet fail.
  const draft = useDraft(`undo ${task.commit}`);
  const [skip, setSkip] = useState(false);
  const action = useAction(run.id, () =>
    api.begin(run.id, { kind: "undo", task: task.id, text: draft[0].trim() || undefined, skip }),
  );
  const isBusy = useOperations(run.id).some(
    (operation) => operation.task === task.id && operation.state === "running",
  );
  const dependents = run.tasks.filter(
    ({ commit, dependsOn }) => commit !== null && dependsOn.includes(task.id),
  );
  return (
    <>
      <Confirm
        label="Undo"
        shortcut="u"
        question={`Undo ${task.id}?`}
        yes="Undo the task"
        disabled={isBusy || action.isPending}
        onConfirm={action.send}
      >
        <p>A verified revert lands on the run branch, and the task is open again.</p>
        {dependents.length > 0 && (
          <p className="notice">
            These tasks depend on it:{" "}
            {dependents
              .slice(0, 12)
              .map(({ id }) => id)
              .join(", ")}
            {dependents.length > 12 && " and more"}.
          </p>
        )}
        <TextArea
          aria-label="Why"
          placeholder="Why? Its next attempt is told."
          maxLength={4000}
          draft={draft}
        />
        <label className="check">
          <input
            type="checkbox"
            checked={skip}
            onChange={(event) => setSkip(event.target.checked)}
          />
          Skip the task, and do not try it again
        </label>
      </Confirm>
      <Failure error={action.error} />
    </>
  );
}
