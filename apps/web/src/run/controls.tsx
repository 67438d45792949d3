import type { Run } from "@pawl/http/client";
import { useState, type ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { Confirm } from "../parts/confirm.tsx";
import { Failure } from "../parts/states.tsx";
import { isLive } from "../words.ts";

export function Controls({ run }: { run: Run }): ReactNode {
  const action = useAction(run.id, (kind: "pause" | "resume" | "cancel") => api[kind](run.id));
  if (run.state === "complete") return null;
  return (
    <div className="stack">
      <fieldset className="actions end" disabled={action.isPending || run.asked === "cancel"}>
        {isLive(run) && run.asked === null ? (
          <button onClick={() => action.mutate("pause")}>Pause</button>
        ) : (
          run.state !== "blocked" && (
            <button className="primary" onClick={() => action.mutate("resume")}>
              Resume
            </button>
          )
        )}
        {run.state !== "cancelled" && (
          <Confirm
            label="Cancel"
            question="Cancel this run?"
            yes="Cancel the run"
            onConfirm={() => action.mutate("cancel")}
          >
            <p>
              Agents at work are stopped now. What has landed stays, and the run can be resumed.
            </p>
          </Confirm>
        )}
      </fieldset>
      <Failure error={action.error} />
    </div>
  );
}

export function Steer({ runId }: { runId: string }): ReactNode {
  const [text, setText] = useState("");
  const action = useAction(runId, () => api.steer(runId, text));
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        action.mutate(undefined, { onSuccess: () => setText("") });
      }}
    >
      <div className="inline-form">
        <input
          aria-label="Message for later attempts"
          placeholder="Tell every later attempt…"
          required
          maxLength={4000}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button disabled={action.isPending}>Steer</button>
      </div>
      {action.isSuccess && text === "" && (
        <p role="status" className="muted">
          Every later attempt is told that.
        </p>
      )}
      <Failure error={action.error} />
    </form>
  );
}
