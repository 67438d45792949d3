import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { useRun } from "../api/queries.ts";
import { useHistory } from "../api/use-history.ts";
import { Badge, countsOf, Progress } from "../parts/marks.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useTitle } from "../parts/text.tsx";
import { runPath, taskInAddress } from "../paths.ts";
import { Review } from "../review/review.tsx";
import { TaskView } from "../task/task-view.tsx";
import { ago, counted, duration, projectName, spend } from "../words.ts";
import { Controls } from "./controls.tsx";
import { RunView } from "./run-view.tsx";

/** What the views of one run share: its heading, its status and its stream. */
export function RunFrame({ id }: { id: string }): ReactNode {
  const query = useRun(id);
  const view = useHistory(id);
  const [location] = useLocation();
  return (
    <Loaded query={query}>
      {(run) => (
        <div className="stack loose">
          <Heading run={run} isReview={location.endsWith(`${id}/review`)} />
          <Switch>
            <Route path="/runs/:id">
              <RunView run={run} view={view} />
            </Route>
            <Route path="/runs/:id/review">
              <Review run={run} />
            </Route>
            <Route path="/runs/:id/tasks/*">
              <TaskView key={location} run={run} taskId={taskInAddress()} />
            </Route>
            <Route>
              <Empty>A run has no such page.</Empty>
            </Route>
          </Switch>
        </div>
      )}
    </Loaded>
  );
}

function Heading({ run, isReview }: { run: Run; isReview: boolean }): ReactNode {
  useTitle(`${projectName(run)} ${run.branch}`);
  const asked = run.asked && (run.asked === "pause" ? "pausing" : "cancelling");
  return (
    <div className="stack">
      <div className="spread">
        <h1>
          {projectName(run)} <code className="muted">{run.branch}</code>{" "}
          <Badge state={asked ?? run.state} />
        </h1>
        <Controls run={run} />
      </div>
      <div className="facts">
        <Progress counts={countsOf(run.tasks)} />
        <span>Spend {spend(run.usage)}</span>
        {run.ratchet && (
          <span>
            {counted(run.ratchet.failures, "failure")} left, of{" "}
            {run.ratchet.initial.toLocaleString("en")} at first
          </span>
        )}
        {run.estimate && <span>About {duration(run.estimate.remainingMs)} to go</span>}
        <span>{counted(run.iterations, "attempt")}</span>
        <span>
          From <code>{run.base}</code>
        </span>
        <span>Active {ago(run.updatedAt)}</span>
        {run.pullRequest?.startsWith("http") && (
          <a href={run.pullRequest} rel="noreferrer">
            Pull request
          </a>
        )}
      </div>
      <nav className="tabs" aria-label="Views of this run">
        <Link href={runPath(run.id)} aria-current={isReview ? undefined : "page"}>
          Run
        </Link>
        <Link href={`${runPath(run.id)}/review`} aria-current={isReview ? "page" : undefined}>
          Review
        </Link>
      </nav>
    </div>
  );
}
