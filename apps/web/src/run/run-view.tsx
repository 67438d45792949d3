import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { inPageWords } from "../advice.ts";
import { Fold } from "../parts/fold.tsx";
import { Panel } from "../parts/panel.tsx";
import { ForWriters } from "../parts/rights.tsx";
import { Explanation } from "../parts/states.tsx";
import { Verbatim } from "../parts/text.tsx";
import { counted, isLive, why } from "../words.ts";
import { Goal } from "./goal.tsx";
import { Graph } from "./graph.tsx";
import type { History } from "./history.ts";
import { ProgressCharts } from "./progress-charts.tsx";
import { Sample } from "./sample.tsx";
import { AddTask, Steering } from "./steering.tsx";
import { Stuck } from "./stuck.tsx";
import { TaskList } from "./task-list.tsx";
import { Timeline } from "./timeline.tsx";
import { Train } from "./train.tsx";

export function RunView({ run, view }: { run: Run; view: { history: History } }): ReactNode {
  const { history } = view;
  const reason = why(run);
  return (
    <>
      <Stuck run={run} />
      {run.sample && <Sample sample={run.sample} />}
      {reason && !(run.sample && run.reason === "sampled") && (
        <div className="notice">
          <Explanation message={reason} cure={run.cure} />
        </div>
      )}
      <div className="columns">
        <Panel title="Tasks">
          <TaskList run={run} />
          <Steering run={run} />
          <ForWriters>{run.mode === "plan" && <AddTask runId={run.id} />}</ForWriters>
        </Panel>
        {run.goal ? (
          <Goal run={run} view={view} />
        ) : (
          run.tasks.some(({ dependsOn }) => dependsOn.length > 0) && (
            <Panel title="Dependencies">
              <Graph run={run} />
            </Panel>
          )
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
          <Verbatim label="Warnings">
            {inPageWords(history.warnings.slice(-200).join("\n"))}
          </Verbatim>
        </Fold>
      )}
    </>
  );
}
