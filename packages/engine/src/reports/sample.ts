import type { Sample } from "../machines/run-events.ts";
import { taskState } from "../machines/task-machine.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { listCallCosts } from "../store/call-costs.ts";
import { listEvents } from "../store/events.ts";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { forecastSum, shareInterval, type Forecast, type Interval } from "./intervals.ts";
import { measuresOf, type Measure } from "./sample-measures.ts";

/** The share and both forecasts are null if no task of the sample has an outcome. */
export interface SampleReport {
  /** Those of the sample that have an outcome. */
  tasks: Measure[];
  /** The share of them that landed at their first attempt. */
  firstTime: ({ share: number } & Interval) | null;
  /** The tasks that the forecasts are for: all that are neither settled nor blocked. */
  remaining: number;
  /** How many of those would be at work at once. */
  parallel: number;
  timeMs: Forecast | null;
  /** Null too if any task's cost is unknown, since the rest may be only those that needed no model. */
  costUsd: Forecast | null;
}

export function readSample(
  store: Store,
  row: Pick<RunRow, "id">,
  tasks: readonly Task[],
  sample: Sample,
): SampleReport {
  const events = listEvents(store, row.id, { after: sample.afterEvent });
  const measures = measuresOf(sample.tasks, events, listCallCosts(store, row.id));
  const left = tasks.filter((task) => !isSettled(task) && taskState(task.snapshot) !== "blocked");
  return sampleReport(measures, left.length, sample.parallel);
}

/** It takes the rest to be like the sample, and to keep `width` agents busy. */
export function sampleReport(tasks: Measure[], remaining: number, width: number): SampleReport {
  const parallel = Math.max(1, Math.min(width, remaining));
  const facts = { tasks, remaining, parallel };
  if (tasks.length === 0) return { ...facts, firstTime: null, timeMs: null, costUsd: null };
  const firsts = tasks.filter(({ firstTime }) => firstTime).length;
  const costs = tasks.flatMap(({ costUsd }) => costUsd ?? []);
  const times = tasks.map(({ ms }) => ms / parallel);
  return {
    ...facts,
    firstTime: { share: firsts / tasks.length, ...shareInterval(firsts, tasks.length) },
    timeMs: forecastSum(times, remaining),
    costUsd: costs.length === tasks.length ? forecastSum(costs, remaining) : null,
  };
}
