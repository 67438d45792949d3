import type { Attempt, Run, TaskReport } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/session.ts";
import { Badge, busyStates, Evidence, Flags, shownState } from "../parts/marks.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Empty, Failure, Loaded } from "../parts/states.tsx";
import { TaskLinks, useMending } from "../run/mending.tsx";
import { Question } from "../run/question.tsx";
import { isLive } from "../words.ts";
import { AttemptCard } from "./attempt-card.tsx";
import { Corrections } from "./corrections.tsx";

export function TaskView({ run, taskId }: { run: Run; taskId: string }): ReactNode {
  // This uses the task's own report, since the run's status is a separate response and may be older or newer.
  const isBusy = (task?: TaskReport): boolean =>
    isLive(run) && task !== undefined && busyStates.includes(task.state);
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
          <Brief run={run} task={task} />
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
                    outcome={outcomeOf(attempt, task, isLast && isBusy(task))}
                    canContinue={
                      attempt.ref !== null &&
                      attempt.commit === null &&
                      ["blocked", "skipped"].includes(task.state)
                    }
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

function outcomeOf(attempt: Attempt, task: TaskReport, isBusy: boolean): string {
  if (attempt.commit !== null) return attempt.commit === task.commit ? "landed" : "undone";
  if (attempt.failure) return "failed";
  if (isBusy) return task.state;
  const isLast = attempt === task.history.at(-1);
  return isLast && task.state === "blocked" ? "blocked" : (attempt.ending?.kind ?? "interrupted");
}

function Brief({ run, task }: { run: Run; task: TaskReport }): ReactNode {
  const action = useMending(run.id, (kind: "skip" | "retry") => api[kind](run.id, task.id));
  const kind = task.state === "skipped" ? "retry" : "skip";
  return (
    <section className="card stack" aria-label="Task">
      <div className="spread">
        <h2>
          {task.id} {task.title} <Badge state={shownState(task, run)} />
        </h2>
        <div className="actions" aria-busy={action.isPending}>
          {task.commit && <code className="muted">{task.commit.slice(0, 7)}</code>}
          {task.commit && <Corrections run={run} task={task} />}
          {task.state !== "committed" && task.state !== "blocked" && (
            <ForWriters>
              <button onClick={() => action.send(kind)}>
                {kind === "skip" ? "Skip" : "Retry"}
              </button>
            </ForWriters>
          )}
        </div>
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
          After <TaskLinks runId={run.id} ids={task.dependsOn} most={50} />
        </p>
      )}
      {task.advice.map((advice, index) => (
        <p key={index} className="prose muted">
          {advice}
        </p>
      ))}
      {task.commit && <Evidence evidence={task.evidence} />}
      <Flags flags={task.flags} />
    </section>
  );
}
