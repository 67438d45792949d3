import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { FirstFew, Fold } from "../parts/fold.tsx";
import { Panel } from "../parts/panel.tsx";
import { Question } from "../parts/question.tsx";
import { Verbatim } from "../parts/text.tsx";
import { counted, isLive, why } from "../words.ts";
import { Steer } from "./controls.tsx";
import { Goal } from "./goal.tsx";
import { Graph } from "./graph.tsx";
import type { History } from "./history.ts";
import { ProgressCharts } from "./progress-charts.tsx";
import { TaskList } from "./task-list.tsx";
import { Timeline } from "./timeline.tsx";
import { Train } from "./train.tsx";

export function RunView({ run, view }: { run: Run; view: { history: History } }): ReactNode {
  const { history } = view;
  const reason = why(run);
  return (
    <>
      <FirstFew items={run.tasks.filter((task) => task.blocked)} step={5}>
        {(task) => <Question key={task.id} runId={run.id} task={task} />}
      </FirstFew>
      {reason && <p className="notice">{[reason, run.cure].filter(Boolean).join("\n")}</p>}
      <div className="columns">
        <Panel title="Tasks">
          <TaskList run={run} />
          {run.state !== "complete" && <Steer runId={run.id} />}
        </Panel>
        {run.goal ? (
          <Goal run={run} view={view} />
        ) : (
          <Panel title="Dependencies">
            <Graph run={run} />
          </Panel>
        )}
      </div>
      {isLive(run) && (
        <Panel title="Merge train">
          <Train run={run} history={history} />
        </Panel>
      )}
      <Panel title="Attempts">
        <Timeline run={run} history={history} />
      </Panel>
      <ProgressCharts run={run} view={view} />
      {history.warnings.length > 0 && (
        <Fold title={counted(history.warnings.length, "warning")}>
          <Verbatim label="Warnings">{history.warnings.slice(-200).join("\n")}</Verbatim>
        </Fold>
      )}
    </>
  );
}
