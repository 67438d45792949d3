import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/session.ts";
import { Panel } from "../parts/panel.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import type { Starter } from "./start.ts";

export function PlanPicker({ project, start, failure }: Starter & { project: string }): ReactNode {
  const query = useQuery({
    queryKey: ["plan files", project],
    queryFn: () => api.planFiles(project),
  });
  return (
    <Panel title="Run a plan of the repository">
      <Loaded query={query}>
        {({ plans }) =>
          plans.length === 0 ? (
            <Empty>Its checkout has no task file.</Empty>
          ) : (
            plans.map((plan) => (
              <div key={plan} className="spread">
                <code>{plan}</code>
                <button aria-label={`Start ${plan}`} onClick={() => start({ plan })}>
                  Start
                </button>
              </div>
            ))
          )
        }
      </Loaded>
      {failure}
    </Panel>
  );
}
