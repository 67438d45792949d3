import type { Plan } from "@pawl/http/client";
import { useState, type ReactNode } from "react";
import { noteAction } from "../api/double-press.ts";
import { useStored } from "../api/stored.ts";
import { Field, Form, TextArea } from "../parts/form.tsx";
import { counted } from "../words.ts";
import { draftOf, editsOf, type Draft } from "./edits.ts";
import type { Starter } from "./start.ts";

interface Props extends Starter {
  plan: Plan;
  /** The ticket has been edited since. */
  isOutdated: boolean;
  onRestoreTicket: () => void;
}

export function Proposal({ plan, isOutdated, onRestoreTicket, start, failure }: Props): ReactNode {
  const [edited, setEdited] = useStored<Draft[]>(`edits ${plan.id}`);
  const [open, setOpen] = useState<string | null>(null);
  const drafts = edited ?? plan.tasks.map(draftOf);
  const edits = editsOf(plan.tasks, drafts);
  const move = (index: number, step: number): void =>
    setEdited(
      drafts.toSpliced(index, 1).toSpliced(index + step, 0, ...drafts.slice(index, index + 1)),
    );

  return (
    <Form onSubmit={() => start({ planId: plan.id, edits })}>
      <ol className="proposed" aria-label="Proposed tasks">
        {drafts.map((draft, index) => {
          const { id } = draft;
          const { dependsOn = [], acceptanceCriteria = [] } = edits[index] ?? {};
          const isOpen = open === id || draft.title.trim() === "";
          const tool = (text: string, name: string, act: () => void, isOff = false): ReactNode => (
            <button
              type="button"
              aria-label={name}
              aria-disabled={isOff}
              onClick={() => isOff || act()}
            >
              {text}
            </button>
          );
          return (
            <li key={id} className="stack">
              <div className="spread">
                <h3>
                  {id} {draft.title}{" "}
                  {dependsOn.length > 0 && (
                    <span className="muted">after {dependsOn.join(", ")}</span>
                  )}
                </h3>
                <div className="actions small">
                  {isOpen
                    ? tool("Done", `Done with ${id}`, () => setOpen(null))
                    : tool("Edit", `Edit ${id}`, () => setOpen(id))}
                  {tool("↑", `Move ${id} up`, () => move(index, -1), index === 0)}
                  {tool("↓", `Move ${id} down`, () => move(index, 1), index === drafts.length - 1)}
                  {tool("Remove", `Remove ${id}`, () => {
                    noteAction();
                    setEdited(drafts.toSpliced(index, 1));
                  })}
                </div>
              </div>
              {isOpen ? (
                <Editor draft={draft} onChange={(next) => setEdited(drafts.with(index, next))} />
              ) : (
                <>
                  {draft.description && <p className="prose">{draft.description}</p>}
                  <ul className="criteria">
                    {acceptanceCriteria.map((criterion, at) => (
                      <li key={at}>{criterion}</li>
                    ))}
                  </ul>
                </>
              )}
              {plan.tasks
                .find((task) => task.id === id)
                ?.verify.map((command) => (
                  <code key={command} className="muted">
                    $ {command}
                  </code>
                ))}
            </li>
          );
        })}
      </ol>
      {isOutdated && (
        <div role="status" className="notice outcome">
          <p>
            You have edited the ticket since these tasks were proposed. Propose again, so that the
            edit counts.
          </p>
          <button type="button" onClick={onRestoreTicket}>
            Undo the edit
          </button>
        </div>
      )}
      <div className="actions">
        <button className="primary" disabled={isOutdated || drafts.length === 0}>
          Start {counted(drafts.length, "task")}
        </button>
        {edited && (
          <button type="button" className="quiet" onClick={() => setEdited(null)}>
            Restore the proposed tasks
          </button>
        )}
      </div>
      {failure}
    </Form>
  );
}

function Editor({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange: (draft: Draft) => void;
}): ReactNode {
  const part = (name: keyof Draft): [string, (text: string) => void] => [
    draft[name],
    (text) => onChange({ ...draft, [name]: text }),
  ];
  const [title, setTitle] = part("title");
  return (
    <>
      <Field
        label="Title"
        required
        pattern=".*\S.*"
        autoFocus
        value={title}
        onText={setTitle}
        // Enter would start the run.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <label>
        Description
        <TextArea rows={3} draft={part("description")} />
      </label>
      <label>
        Acceptance criteria, one on each line
        <TextArea rows={3} draft={part("criteria")} />
      </label>
      <p className="muted">Its checks stay as they were proposed, since they run on the server.</p>
    </>
  );
}
