import type { ReactNode } from "react";
import { useDraft, useStored } from "../api/stored.ts";
import { Field, Form } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Starter } from "./start.ts";

const trackers = { issues: "The project's forge", linear: "Linear", jira: "Jira" };

export function TrackerForm({ project, start, failure }: Starter & { project: string }): ReactNode {
  const [chosen, setTracker] = useStored<string>(`tracker ${project}`);
  const tracker = chosen ?? "issues";
  const [query, setQuery] = useDraft(`label ${project}`);
  return (
    <Panel title="Or take a tracker's issues">
      <Form onSubmit={() => start({ plan: `${tracker}:${query.trim()}` })}>
        <div className="pair">
          <label>
            Tracker
            <select value={tracker} onChange={(event) => setTracker(event.target.value)}>
              {Object.entries(trackers).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <Field
            label={tracker === "jira" ? "Query, in JQL" : "Label"}
            required
            value={query}
            onText={setQuery}
          />
        </div>
        <div>
          <button>Work on these issues</button>
        </div>
        {failure}
      </Form>
    </Panel>
  );
}
