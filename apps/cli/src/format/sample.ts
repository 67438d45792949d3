import type { RunStatus } from "@pawl/host";
import { counted, duration } from "./amount.ts";
import type { Line } from "./line.ts";

type SampleReport = NonNullable<RunStatus["sample"]>;
type Forecast = NonNullable<SampleReport["timeMs"]>;

export function sampleLines(report: SampleReport): Line[] {
  const { tasks, firstTime, remaining, parallel, timeMs, costUsd } = report;
  if (firstTime === null || timeMs === null)
    return [["No task of the sample came to an end, so there is no forecast."]];

  const firsts = tasks.filter((task) => task.firstTime).length;
  const landed = tasks.filter((task) => task.landed).length;
  const others = [
    ...(landed > firsts ? [`${landed - firsts} landed later`] : []),
    ...(tasks.length > landed ? [`${tasks.length - landed} did not land`] : []),
  ];
  const share = ranged({ expected: firstTime.share, interval: firstTime }, percent);
  const outcome = `${firsts} of ${counted(tasks.length, "sampled task")} landed first time, which is ${share}${others.length > 0 ? `; ${others.join(", and ")}` : ""}.`;
  if (remaining === 0) return [[outcome], ["No task is left to run."]];

  const width = parallel > 1 ? `, ${parallel} at a time,` : "";
  const label = tasks.some((task) => task.costEstimated) ? ", at estimated prices" : "";
  const cost = costUsd
    ? ` and cost about ${ranged(costUsd, dollars)}${label}`
    : "; the agent did not say what it cost";
  return [
    [outcome],
    [
      `The remaining ${counted(remaining, "task")}${width} should take about ${ranged(timeMs, duration)}${cost}.`,
    ],
    [
      [timeMs, costUsd].some((forecast) => forecast?.interval === null)
        ? "Ranges are 90% intervals; where there is none, the sample is too small or too even to give one."
        : "Ranges are 90% intervals, and hold if the rest are like the sample.",
    ],
  ];
}

function ranged({ expected, interval }: Forecast, show: (value: number) => string): string {
  return show(expected) + (interval ? ` (${show(interval.low)} to ${show(interval.high)})` : "");
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function dollars(amount: number): string {
  return `$${amount.toFixed(2)}`;
}
