import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useLocation, useSearchParams } from "wouter";
import { api } from "../api/session.ts";
import { Empty, Failure, Loaded } from "../parts/states.tsx";
import { useTitle } from "../parts/text.tsx";
import { runPath } from "../paths.ts";
import { GoalForm } from "./goal-form.tsx";
import { PlanPicker } from "./plan-picker.tsx";
import type { Start } from "./start.ts";
import { Ticket } from "./ticket.tsx";

export function NewRun(): ReactNode {
  useTitle("New run");
  const [params, setParams] = useSearchParams();
  const projects = useQuery({
    queryKey: ["projects"],
    queryFn: () => api.projects({ limit: 500 }),
  });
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

function Sources({ project }: { project: string }): ReactNode {
  const [, navigate] = useLocation();
  const [limits, setLimits] = useState({ parallel: "", maxCost: "" });
  const start = useMutation({
    mutationFn: (source: Parameters<Start>[0]) => {
      const given = Object.entries(limits).filter(([, value]) => value !== "");
      return api.startRun({
        project,
        ...source,
        options: Object.fromEntries(given.map(([key, value]) => [key, Number(value)])),
      });
    },
    onSuccess: ({ id }) => navigate(runPath(id)),
  });
  const limit = (key: keyof typeof limits, label: string, step: string): ReactNode => (
    <label>
      {label}
      <input
        type="number"
        min={step}
        step={step}
        placeholder="As configured"
        value={limits[key]}
        onChange={(event) => setLimits({ ...limits, [key]: event.target.value })}
      />
    </label>
  );

  return (
    <fieldset className="stack loose" disabled={start.isPending}>
      <div className="pair">
        {limit("parallel", "Agents at once", "1")}
        {limit("maxCost", "Most to spend, in dollars", "0.01")}
      </div>
      <Failure error={start.error} />
      <PlanPicker project={project} onStart={start.mutate} />
      <Ticket project={project} onStart={start.mutate} />
      <GoalForm onStart={start.mutate} />
    </fieldset>
  );
}
