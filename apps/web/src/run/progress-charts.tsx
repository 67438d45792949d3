import type { Run } from "@pawl/http/client";
import { useMemo, type ReactNode } from "react";
import { Chart, type Points } from "../parts/chart.tsx";
import { Panel } from "../parts/panel.tsx";
import { Empty } from "../parts/states.tsx";
import { dollars } from "../words.ts";
import type { History } from "./history.ts";

const whole = (value: number): string =>
  Number.isInteger(value) ? value.toLocaleString("en") : "";

/** Tasks left and spend, over time. */
export function ProgressCharts({ run, view }: { run: Run; view: { history: History } }): ReactNode {
  const { createdAt, updatedAt } = run;
  const total = run.tasks.length;
  const [left, spent, failing] = useMemo((): [Points, Points, Points] => {
    const { settledAt, costs, failures } = view.history;
    const between = (first: number, steps: Points): Points => [
      [Date.parse(createdAt), first],
      ...steps,
      [Math.max(Date.parse(updatedAt), steps.at(-1)?.[0] ?? 0), steps.at(-1)?.[1] ?? first],
    ];
    let sum = 0;
    return [
      between(
        total,
        [...settledAt.values()].sort((a, b) => a - b).map((at, index) => [at, total - index - 1]),
      ),
      between(
        0,
        costs.map(([at, cost]) => [at, (sum += cost)]),
      ),
      between(failures[0]?.[1] ?? 0, failures),
    ];
  }, [view, total, createdAt, updatedAt]);

  return (
    <div className="columns">
      {!run.goal && (
        <Panel title="Tasks left">
          <Chart label="Tasks left" points={left} format={whole} />
        </Panel>
      )}
      {run.ratchet && (
        <Panel title="Failures left">
          <Chart label="Failures left" points={failing} format={whole} />
        </Panel>
      )}
      <Panel title="Spend on attempts">
        {spent.length > 2 ? (
          <Chart label="Spend" points={spent} format={dollars} />
        ) : (
          <Empty>No agent has reported a cost.</Empty>
        )}
      </Panel>
    </div>
  );
}
