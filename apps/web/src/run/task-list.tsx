import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { LongList } from "../parts/long-list.tsx";
import { Badge, countsOf, shownState } from "../parts/marks.tsx";
import { Empty } from "../parts/states.tsx";
import { taskPath } from "../paths.ts";
import { counted } from "../words.ts";

/** What needs a look comes first. */
const order = [
  "blocked",
  "failed-note",
  "running",
  "verifying",
  "pending",
  "committed",
  "ticked",
  "skipped",
] as const;

export function TaskList({ run }: { run: Run }): ReactNode {
  const [params, setParams] = useSearchParams();
  const chosen = params.get("state");
  const counts = countsOf(run.tasks);
  const tasks = order
    .filter((state) => (chosen ?? state) === state)
    .flatMap((state) => run.tasks.filter((task) => shownState(task) === state));
  if (run.tasks.length === 0) return <Empty>The spec has not been split into tasks yet.</Empty>;

  return (
    <>
      <div className="chips" role="group" aria-label="Show tasks by state">
        <button aria-pressed={chosen === null} onClick={() => setParams({}, { replace: true })}>
          all {run.tasks.length}
        </button>
        {order
          .filter((state) => counts[state] || state === chosen)
          .map((state) => (
            <button
              key={state}
              aria-pressed={chosen === state}
              onClick={() => setParams({ state }, { replace: true })}
            >
              {state} {counts[state] ?? 0}
            </button>
          ))}
      </div>
      {tasks.length === 0 ? (
        <Empty>No task is in that state.</Empty>
      ) : (
        <LongList label="Task list" items={tasks} rowHeight={40} keyOf={({ id }) => id}>
          {({ id, title, state, commit, attempts, flags, worker }, tabIndex) => (
            <Link href={taskPath(run.id, id)} className="task-row" tabIndex={tabIndex}>
              <span>
                <Badge state={shownState({ state, commit })} />
              </span>
              <span className="clipped">
                <strong>{id}</strong> {title}
              </span>
              {worker && state === "running" && <span className="muted figure">on {worker}</span>}
              {flags.length > 0 && <Badge state="flagged" />}
              {attempts > 1 && <span className="muted figure">{counted(attempts, "attempt")}</span>}
            </Link>
          )}
        </LongList>
      )}
    </>
  );
}
