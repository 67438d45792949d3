import type { ReactNode } from "react";
import { useDraft } from "../api/stored.ts";
import { Form, TextArea } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Starter } from "./start.ts";

export function GoalForm({ project, start, failure }: Starter & { project: string }): ReactNode {
  const draft = useDraft(`goal ${project}`);
  const [goal, , dropSent] = draft;
  return (
    <Panel title="Or set a goal">
      <Form onSubmit={() => start({ goal }, dropSent)}>
        <TextArea
          aria-label="Goal"
          placeholder="What should get better? Agents improve it step by step, by the project's metric if it has one."
          rows={3}
          required
          draft={draft}
        />
        <div>
          <button>Pursue the goal</button>
        </div>
        {failure}
      </Form>
    </Panel>
  );
}
