import type { Plan } from "@pawl/http/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useSearchParams } from "wouter";
import { api } from "../api/session.ts";
import { Panel } from "../parts/panel.tsx";
import { Failure, Loaded } from "../parts/states.tsx";
import { counted } from "../words.ts";
import type { Start } from "./start.ts";

/** The proposal's id is in the address, so it outlasts a reload and can be sent to a colleague. */
export function Ticket({ project, onStart }: { project: string; onStart: Start }): ReactNode {
  const [params, setParams] = useSearchParams();
  const [spec, setSpec] = useState("");
  const planId = params.get("plan");
  const propose = useMutation({
    mutationFn: () => api.proposePlan({ project, spec }),
    onSuccess: ({ id }) => setParams({ project, plan: id }),
  });
  const plan = useQuery({
    queryKey: ["plan", planId],
    queryFn: () => api.plan(planId ?? ""),
    enabled: planId !== null,
    refetchInterval: ({ state }) => state.data?.state === "planning" && 700,
  });

  return (
    <Panel title="Or paste a ticket">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          propose.mutate();
        }}
      >
        <textarea
          aria-label="Ticket"
          placeholder="What should be built? An agent splits it into tasks, which you read before anything starts."
          rows={6}
          required
          value={spec}
          onChange={(event) => setSpec(event.target.value)}
        />
        <div>
          <button disabled={propose.isPending || plan.data?.state === "planning"}>
            Propose tasks
          </button>
        </div>
        <Failure error={propose.error} />
      </form>
      {planId !== null && (
        <Loaded query={plan}>{(data) => <Proposal plan={data} onStart={onStart} />}</Loaded>
      )}
    </Panel>
  );
}

function Proposal({
  plan: { id, state, tasks, questions, message },
  onStart,
}: {
  plan: Plan;
  onStart: Start;
}): ReactNode {
  if (state === "planning")
    return (
      <p role="status" className="empty">
        An agent is reading the repository…
      </p>
    );
  if (state === "failed")
    return (
      <p role="alert" className="problem">
        {message}
      </p>
    );
  if (state === "questions")
    return (
      <p role="status" className="notice">
        {["Add the answers to the ticket, and propose again:", ...questions].join("\n")}
      </p>
    );
  return (
    <>
      <ol className="proposed" aria-label="Proposed tasks">
        {tasks.map((task) => (
          <li key={task.id} className="stack">
            <h3>
              {task.id} {task.title}{" "}
              {task.dependsOn.length > 0 && (
                <span className="muted">after {task.dependsOn.join(", ")}</span>
              )}
            </h3>
            {task.description && <p className="prose">{task.description}</p>}
            <ul className="criteria">
              {task.acceptanceCriteria.map((criterion, index) => (
                <li key={index}>{criterion}</li>
              ))}
            </ul>
            {task.verify.map((command) => (
              <code key={command} className="muted">
                $ {command}
              </code>
            ))}
          </li>
        ))}
      </ol>
      <div>
        <button className="primary" onClick={() => onStart({ planId: id })}>
          Start {counted(tasks.length, "task")}
        </button>
      </div>
    </>
  );
}
