import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { Search } from "../parts/form.tsx";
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
  const wanted = params.get("q") ?? "";
  const choose = (change: { state?: string | null; q?: string }): void => {
    const given = Object.entries({ state: chosen, q: wanted, ...change });
    setParams(
      given.flatMap(([name, value]) => (value ? [[name, value]] : [])),
      { replace: true },
    );
  };
  const words = wanted.toLowerCase().split(/\s+/);
  const found = run.tasks.filter(({ id, title, blocked, notes, flags }) => {
    const text = [id, title, blocked?.message, ...notes, ...flags.map(({ kind }) => kind)]
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const counts = countsOf({ ...run, tasks: found });
  const tasks = order
    .filter((state) => (chosen ?? state) === state)
    .flatMap((state) => found.filter((task) => shownState(task, run) === state));
  if (run.tasks.length === 0) return <Empty>The spec has not been split into tasks yet.</Empty>;

  return (
    <>
      <Search label="Search the tasks" text={wanted} onText={(q) => choose({ q })} />
      <div className="chips" role="group" aria-label="Show tasks by state">
        <button aria-pressed={chosen === null} onClick={() => choose({ state: null })}>
          all {found.length}
        </button>
        {order
          .filter((state) => counts[state] || state === chosen)
          .map((state) => (
            <button key={state} aria-pressed={chosen === state} onClick={() => choose({ state })}>
              {state} {counts[state] ?? 0}
            </button>
          ))}
      </div>
      {tasks.length === 0 ? (
        <Empty>{found.length === 0 ? "No task has that text." : "No task is in that state."}</Empty>
      ) : (
        <LongList label="Task list" items={tasks} rowHeight={40} keyOf={({ id }) => id}>
          {({ id, title, state, commit, attempts, flags, worker }, tabIndex) => (
            <Link href={taskPath(run.id, id)} className="task-row" tabIndex={tabIndex}>
              <span>
                <Badge state={shownState({ state, commit }, run)} />
              </span>
              <span className="title">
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
