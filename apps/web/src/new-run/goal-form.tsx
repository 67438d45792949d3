import { useState, type ReactNode } from "react";
import { Panel } from "../parts/panel.tsx";
import type { Start } from "./start.ts";

export function GoalForm({ onStart }: { onStart: Start }): ReactNode {
  const [goal, setGoal] = useState("");
  return (
    <Panel title="Or set a goal">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onStart({ goal });
        }}
      >
        <textarea
          aria-label="Goal"
          placeholder="What should get better? Agents improve it step by step, by the project's metric if it has one."
          rows={3}
          required
          value={goal}
          onChange={(event) => setGoal(event.target.value)}
        />
        <div>
          <button>Pursue the goal</button>
        </div>
      </form>
    </Panel>
  );
}
