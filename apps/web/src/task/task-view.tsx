import type { Run, TaskReport } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import { Fragment, type ReactNode } from "react";
import { Link } from "wouter";
import { useAction } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { Badge, Flags, shownState } from "../parts/marks.tsx";
import { Question } from "../parts/question.tsx";
import { Empty, Failure, Loaded } from "../parts/states.tsx";
import { taskPath } from "../paths.ts";
import { isLive } from "../words.ts";
import { AttemptCard } from "./attempt-card.tsx";

export function TaskView({ run, taskId }: { run: Run; taskId: string }): ReactNode {
  // This uses the task's own report, since the run's status is a separate response and may be older or newer.
  const isBusy = (task?: TaskReport): boolean =>
    isLive(run) && ["running", "verifying", "failed-note"].includes(task?.state ?? "");
  // A rung's log begins without an event.
  const query = useQuery({
    queryKey: ["run", run.id, "task", taskId],
    queryFn: () => api.task(run.id, taskId),
    refetchInterval: ({ state }) => (isBusy(state.data) ? 2000 : 10_000),
  });
  return (
    <Loaded query={query}>
      {(task) => (
        <>
          <Question runId={run.id} task={task} />
          <Brief runId={run.id} task={task} />
          {task.history.length === 0 ? (
            <Empty>No attempt has been made.</Empty>
          ) : (
            <div className="attempts">
              {task.history.map((attempt, index) => {
                const isLast = index === task.history.length - 1;
                return (
                  <AttemptCard
                    key={attempt.attempt}
                    at={[run.id, task.id, attempt.attempt]}
                    attempt={attempt}
                    state={isLast ? task.state : null}
                    isBusy={isLast && isBusy(task)}
                  />
                );
              })}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}

function Brief({ runId, task }: { runId: string; task: TaskReport }): ReactNode {
  const action = useAction(runId, (kind: "skip" | "retry") => api[kind](runId, task.id));
  const kind = task.state === "skipped" ? "retry" : "skip";
  return (
    <section className="card stack" aria-label="Task">
      <div className="spread">
        <h2>
          {task.id} {task.title} <Badge state={shownState(task)} />
        </h2>
        {task.state !== "committed" && task.state !== "blocked" && (
          <button disabled={action.isPending} onClick={() => action.mutate(kind)}>
            {kind === "skip" ? "Skip" : "Retry"}
          </button>
        )}
        {task.commit && <code className="muted">{task.commit.slice(0, 7)}</code>}
      </div>
      <Failure error={action.error} />
      {task.description && <p className="prose">{task.description}</p>}
      {task.acceptanceCriteria.length > 0 && (
        <ul className="criteria">
          {task.acceptanceCriteria.map((criterion, index) => (
            <li key={index}>{criterion}</li>
          ))}
        </ul>
      )}
      {task.dependsOn.length > 0 && (
        <p className="muted">
          After{" "}
          {task.dependsOn.slice(0, 50).map((id, index) => (
            <Fragment key={id}>
              {index > 0 && ", "}
              <Link href={taskPath(runId, id)}>{id}</Link>
            </Fragment>
          ))}
        </p>
      )}
      {task.advice.map((advice, index) => (
        <p key={index} className="prose muted">
          {advice}
        </p>
      ))}
      <Flags flags={task.flags} />
    </section>
  );
}
