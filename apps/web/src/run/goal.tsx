import type { Run } from "@pawl/http/client";
import { useMemo, type ReactNode } from "react";
import { Chart, type Points } from "../parts/chart.tsx";
import { Panel } from "../parts/panel.tsx";
import { Empty } from "../parts/states.tsx";
import type { History } from "./history.ts";

const figure = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 7 });

const endings = {
  complete: "That no further improvement is possible is the model's opinion, and was not checked.",
  "no-gain": "Its last tries brought no gain. That does not show that none is possible.",
};

export function Goal({ run, view }: { run: Run; view: { history: History } }): ReactNode {
  const { goal, state, updatedAt } = run;
  const points = useMemo((): Points => {
    const { measured } = view.history;
    const last = measured.at(-1);
    return last ? [...measured, [Math.max(Date.parse(updatedAt), last[0]), last[1]]] : [];
  }, [view, updatedAt]);
  if (goal === null) return null;
  const { metric, ending, checked } = goal;
  const [first, best] = [metric?.course[0], metric?.course.at(-1)];

  return (
    <Panel title="Goal">
      {first && best ? (
        <>
          <p>
            The metric stands at <strong>{figure(best.value)}</strong>, from {figure(first.value)}.{" "}
            {metric?.maximize ? "Higher" : "Lower"} is better.
          </p>
          <Chart label="Metric" points={points} format={figure} />
        </>
      ) : (
        <Empty>{metric ? "The metric has no value yet." : "It has no metric."}</Empty>
      )}
      {state === "complete" && (
        <p>
          Checked on the tip: {checked.join(", ") || "nothing"}. {ending && endings[ending]}
        </p>
      )}
    </Panel>
  );
}
