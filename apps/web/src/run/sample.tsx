import type { Run } from "@pawl/http/client";
import type { ReactNode } from "react";
import { Panel } from "../parts/panel.tsx";
import { counted, dollars, duration } from "../words.ts";

type Report = NonNullable<Run["sample"]>;

export function Sample({ sample }: { sample: Report }): ReactNode {
  const { tasks, remaining, timeMs, costUsd } = sample;
  const firsts = tasks.filter((task) => task.firstTime).length;
  return (
    <Panel title="Sample">
      <p>
        {firsts} of {counted(tasks.length, "sampled task")} landed at the first attempt.{" "}
        {remaining > 0 && timeMs && (
          <>
            The remaining {counted(remaining, "task")} should take about {ranged(timeMs, duration)}
            {costUsd && ` and cost about ${ranged(costUsd, dollars)}`}. Resuming runs them.
          </>
        )}
      </p>
      {remaining > 0 && timeMs?.interval && (
        <p className="muted">Ranges are 90% intervals, and hold if the rest are like the sample.</p>
      )}
    </Panel>
  );
}

function ranged(
  { expected, interval }: NonNullable<Report["timeMs"]>,
  show: (value: number) => string,
): string {
  return show(expected) + (interval ? ` (${show(interval.low)} to ${show(interval.high)})` : "");
}
