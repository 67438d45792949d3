import { ApiError, type Run, type RunOptions } from "@pawl/http/client";
import { useState, type ReactNode } from "react";
import { optionNamedIn } from "../advice.ts";
import { useAction, type Action } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { Confirm } from "../parts/confirm.tsx";
import { Field, Form } from "../parts/form.tsx";
import { Failure } from "../parts/states.tsx";
import { isLive } from "../words.ts";
import { waitsForNothing } from "./mending.tsx";

export type Resuming = Action<RunOptions | undefined>;

const caps = {
  maxCost: { label: "New cost cap, in $", step: 0.01 },
  maxTokens: { label: "New cap on tokens", step: 1 },
};

export function Controls({ run, resume }: { run: Run; resume: Resuming }): ReactNode {
  const action = useAction(run.id, (kind: "pause" | "cancel") => api[kind](run.id));
  if (run.state === "complete") return null;
  const canResume = run.state !== "blocked" || waitsForNothing(run);
  const cap = capReached(run, resume.error);
  return (
    <>
      <fieldset
        className="actions bottom"
        disabled={action.isPending || resume.isPending || run.asked === "cancel"}
      >
        {isLive(run) && run.asked === null ? (
          <button onClick={() => action.send("pause")}>Pause</button>
        ) : cap ? (
          <NewCap run={run} cap={cap} onResume={resume.send} />
        ) : (
          canResume && (
            <button className="primary" onClick={() => resume.send(undefined)}>
              Resume
            </button>
          )
        )}
        {run.state !== "cancelled" && (
          <Confirm
            label="Cancel"
            question="Cancel this run?"
            yes="Cancel the run"
            onConfirm={() => action.send("cancel")}
          >
            <p>
              Agents at work are stopped now. What has landed stays, and the run can be resumed.
            </p>
          </Confirm>
        )}
      </fieldset>
      <Failure error={action.error ?? (isLive(run) ? null : resume.error)} />
    </>
  );
}

/** A run that was paused over its cap only says so when it is resumed. */
function capReached(run: Run, refusal: Error | null): keyof typeof caps | undefined {
  if (isLive(run)) return undefined;
  const stop = run.reason === "budget" ? `${run.message} ${run.cure}` : "";
  const said = refusal instanceof ApiError ? refusal.message : "";
  return optionNamedIn(`${said} ${stop}`, ["maxCost", "maxTokens"]);
}

function NewCap({
  run: { usage },
  cap,
  onResume,
}: {
  run: Run;
  cap: keyof typeof caps;
  onResume: Resuming["send"];
}): ReactNode {
  const [text, setText] = useState("");
  const { label, step } = caps[cap];
  const tokens = (usage.inputTokens ?? 0) + (usage.cachedTokens ?? 0) + (usage.outputTokens ?? 0);
  const used = cap === "maxCost" ? (usage.costUsd ?? 0) : tokens;
  return (
    <Form className="actions bottom cap" onSubmit={() => onResume({ [cap]: Number(text) })}>
      <Field
        label={label}
        type="number"
        required
        // The cap counts over the whole run, so a lower one would stop it again at once.
        min={Number((used + step).toFixed(2))}
        step="any"
        value={text}
        onText={setText}
      />
      <button className="primary">Resume</button>
    </Form>
  );
}
