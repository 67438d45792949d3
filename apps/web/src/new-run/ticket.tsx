import type { Plan } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { queries, useAction } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { useStored } from "../api/stored.ts";
import { Form, TextArea } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { Explanation, Failure, Loaded } from "../parts/states.tsx";
import { Proposal } from "./proposal.tsx";
import type { Starter } from "./start.ts";

interface Props extends Starter {
  project: string;
  base: string | undefined;
}

/** The proposal's id is in the address, so it can be sent to a colleague. It is also kept until its run starts. */
export function Ticket({ project, base, start, failure }: Props): ReactNode {
  const [params, setParams] = useSearchParams();
  const [latest, setLatest] = useStored<string>(`proposal ${project}`);
  const planId = params.get("plan") ?? latest;
  const query = useQuery({
    queryKey: ["plan", planId],
    queryFn: () => api.plan(planId ?? ""),
    enabled: planId !== null,
    refetchInterval: ({ state }) => state.data?.state === "planning" && 700,
  });
  // Null as long as the ticket is the one that was proposed for.
  const [typed, setTyped] = useStored<string>(`ticket ${project} ${planId}`);
  const spec = typed ?? query.data?.spec ?? "";
  const propose = useAction(null, async () => {
    const plan = await api.proposePlan({ project, spec, base });
    queries.setQueryData(["plan", plan.id], plan);
    setLatest(plan.id);
    setParams({ project, plan: plan.id }, { replace: true });
    setTyped(null);
  });
  const putAway = (): void => {
    setLatest(null);
    setTyped(null);
  };

  return (
    <Panel title="Or paste a ticket">
      <Form onSubmit={propose.send}>
        <TextArea
          aria-label="Ticket"
          placeholder="What should be built? An agent splits it into tasks, which you read before anything starts."
          rows={6}
          required
          draft={[spec, setTyped]}
        />
        <div className="actions">
          <button disabled={propose.isPending || query.data?.state === "planning"}>
            Propose tasks
          </button>
          {planId !== null && query.data?.state !== "planning" && (
            <button
              type="button"
              className="quiet"
              onClick={() => {
                putAway();
                setParams({ project });
              }}
            >
              Begin another ticket
            </button>
          )}
        </div>
        <Failure error={propose.error} />
      </Form>
      {planId !== null && (
        <Loaded query={query}>
          {(plan) =>
            plan.state === "ready" ? (
              <Proposal
                key={plan.id}
                plan={plan}
                isOutdated={spec.trim() !== plan.spec.trim()}
                onRestoreTicket={() => setTyped(null)}
                start={(source) => start(source, putAway)}
                failure={failure}
              />
            ) : (
              <NoTasks plan={plan} />
            )
          }
        </Loaded>
      )}
    </Panel>
  );
}

function NoTasks({ plan: { id, state, questions, message } }: { plan: Plan }): ReactNode {
  const cancel = useAction(null, async () => {
    const plan = await api.cancelPlan(id);
    await queries.cancelQueries({ queryKey: ["plan", id] });
    queries.setQueryData(["plan", id], plan);
  });
  if (state === "planning")
    return (
      <div className="spread">
        <span role="status" className="muted">
          An agent is reading the repository…
        </span>
        <button onClick={() => cancel.send()}>Cancel planning</button>
        <Failure error={cancel.error} />
      </div>
    );
  if (state === "failed")
    return (
      <div role="alert" className="problem">
        <Explanation message={message ?? ""} cure={null} />
      </div>
    );
  return (
    <p role="status" className={state === "questions" ? "notice" : "muted"}>
      {state === "questions"
        ? ["Add the answers to the ticket, and propose again:", ...questions].join("\n")
        : "The planning was cancelled."}
    </p>
  );
}
