import type { NewRun as Request } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import { use, useMemo, type ReactNode } from "react";
import { useLocation, useSearchParams } from "wouter";
import { useAction } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { useStored } from "../api/stored.ts";
import { recall, remember } from "../navigation.ts";
import { CanWrite } from "../parts/rights.tsx";
import { Empty, Failure, Loaded } from "../parts/states.tsx";
import { useTitle } from "../parts/text.tsx";
import { runPath } from "../paths.ts";
import { GoalForm } from "./goal-form.tsx";
import { Options, optionsOf, problemsOf, type Typed } from "./options.tsx";
import { PlanPicker } from "./plan-picker.tsx";
import { idempotencyKeyOf, type Starter } from "./start.ts";
import { Ticket } from "./ticket.tsx";
import { TrackerForm } from "./tracker-form.tsx";

export function NewRun(): ReactNode {
  useTitle("New run");
  const [params, setParams] = useSearchParams();
  const projects = useQuery({
    queryKey: ["projects"],
    queryFn: () => api.projects({ limit: 500 }),
  });
  if (!use(CanWrite)) return <Empty>You are signed in read-only, and cannot start a run.</Empty>;
  return (
    <div className="stack loose medium">
      <h1>New run</h1>
      <Loaded query={projects}>
        {({ projects: all }) => {
          const project = params.get("project") ?? all[0]?.name;
          if (project === undefined)
            return (
              <Empty>
                No project is registered. Add one with <code>pawl project add PATH</code>.
              </Empty>
            );
          return (
            <>
              <label>
                Project
                <select
                  value={project}
                  onChange={(event) =>
                    setParams({ project: event.target.value }, { replace: true })
                  }
                >
                  {all.map(({ name }) => (
                    <option key={name}>{name}</option>
                  ))}
                </select>
              </label>
              <Sources key={project} project={project} />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

interface Asked {
  from: string;
  request: Request;
  onStarted: (() => void) | undefined;
}

function Sources({ project }: { project: string }): ReactNode {
  const [, navigate] = useLocation();
  const key = `options ${project}`;
  const [stored, setTyped] = useStored<Typed>(key);
  // A run that has started takes its options with it. Back shows them again, so that Start finds that run.
  const typed = stored ?? recall<Typed>(key) ?? {};
  const { send, isPending, error, input } = useAction(
    null,
    async ({ request, onStarted }: Asked) => {
      const { id } = await api.startRun(request, idempotencyKeyOf(request));
      remember(key, typed);
      navigate(runPath(id));
      setTyped(null);
      onStarted?.();
    },
  );
  const problems = useMemo(() => problemsOf(error, input?.request.options), [error, input]);
  const starter = (from: string): Starter => ({
    start: (source, onStarted) =>
      send({ from, request: { project, ...source, options: optionsOf(typed) }, onStarted }),
    failure: input?.from === from && Object.keys(problems).length === 0 && (
      <Failure error={error} />
    ),
  });

  return (
    <div className="stack loose" aria-busy={isPending}>
      <Options
        project={project}
        typed={typed}
        sent={input?.request.options}
        problems={problems}
        onChange={setTyped}
      />
      <PlanPicker project={project} {...starter("plan")} />
      <Ticket project={project} base={optionsOf(typed).base} {...starter("ticket")} />
      <TrackerForm project={project} {...starter("tracker")} />
      <GoalForm project={project} {...starter("goal")} />
    </div>
  );
}
