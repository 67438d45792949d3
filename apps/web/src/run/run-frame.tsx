import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { useAction, useRun } from "../api/queries.ts";
import { api } from "../api/session.ts";
import { useHistory } from "../api/use-history.ts";
import { Badge, countsOf, Progress } from "../parts/marks.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useTitle } from "../parts/text.tsx";
import { runPath, taskInAddress } from "../paths.ts";
import { Review } from "../review/review.tsx";
import { MergedShare, Shipping } from "../shipping/shipping.tsx";
import { TaskView } from "../task/task-view.tsx";
import { ago, counted, duration, projectName, spend } from "../words.ts";
import { Controls, type Resuming } from "./controls.tsx";
import { Resume } from "./mending.tsx";
import { Operations } from "./operations.tsx";
import { RunView } from "./run-view.tsx";

const tabs = { Run: "", Review: "/review", Shipping: "/shipping" };

/** What the views of one run share: its heading, its status and its events. */
export function RunFrame({ id }: { id: string }): ReactNode {
  const query = useRun(id);
  const view = useHistory(id);
  const resume: Resuming = useAction(id, (options) => api.resume(id, options));
  const [location] = useLocation();
  const tab = Object.values(tabs).find((path) => location === runPath(id) + path) ?? "";
  return (
    <Loaded query={query}>
      {(run) => (
        <Resume value={() => resume.send(undefined)}>
          <div className="stack loose">
            <Heading run={run} tab={tab} resume={resume} />
            <Operations runId={id} isReview={tab === tabs.Review} />
            <Switch>
              <Route path="/runs/:id">
                <RunView run={run} view={view} />
              </Route>
              <Route path="/runs/:id/review">
                <Review run={run} />
              </Route>
              <Route path="/runs/:id/shipping">
                <Shipping run={run} />
              </Route>
              <Route path="/runs/:id/tasks/*">
                <TaskView key={location} run={run} taskId={taskInAddress()} />
              </Route>
              <Route>
                <Empty>A run has no such page.</Empty>
              </Route>
            </Switch>
          </div>
        </Resume>
      )}
    </Loaded>
  );
}

function Heading({ run, tab, resume }: { run: Run; tab: string; resume: Resuming }): ReactNode {
  useTitle(`${projectName(run)} ${run.branch}`);
  const asked = run.asked && (run.asked === "pause" ? "pausing" : "cancelling");
  return (
    <div className="stack">
      <div className="spread">
        <h1>
          {projectName(run)} <code className="muted">{run.branch}</code>{" "}
          <Badge state={asked ?? run.state} />
        </h1>
        <ForWriters>
          <Controls run={run} resume={resume} />
        </ForWriters>
      </div>
      <div className="facts">
        <Progress run={run} counts={countsOf(run)} />
        {run.slices.length > 0 && tab !== tabs.Shipping && <MergedShare run={run} />}
        <span>Spend {spend(run.usage)}</span>
        {run.ratchet && (
          <span>
            {counted(run.ratchet.failures, "failure")} left, of{" "}
            {run.ratchet.initial.toLocaleString("en")} at first
          </span>
        )}
        {run.estimate && run.state === "running" && (
          <span>About {duration(run.estimate.remainingMs)} to go</span>
        )}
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
        {Object.entries(tabs).map(([name, path]) => (
          <Link
            key={name}
            href={runPath(run.id) + path}
            aria-current={path === tab ? "page" : undefined}
          >
            {name}
          </Link>
        ))}
      </nav>
    </div>
  );
}
