import type { Metric } from "../ports/settings.ts";
import type { Failure } from "./failure.ts";
import type { Check } from "./task-events.ts";

/** How the metric stands on a commit of the run branch. These are stored. */
export interface Measurement {
  command: string;
  maximize: boolean;
  commit: string;
  /** The improvement that landed there, or null if the commit is anyone else's. */
  task: string | null;
  /** Null while there is nothing to beat. */
  value: number | null;
}

export interface Measured extends Measurement {
  course: { task: string | null; value: number }[];
}

const longestCourse = 200;

export function numberIn(line: string): number | null {
  const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(line.trim()) ? Number(line) : NaN;
  return Number.isFinite(value) ? value : null;
}

/** Null if the line beats the best so far. */
export function metricFailure(metric: Metric, best: number | null, line: string): Failure | null {
  const { command, maximize, minGain } = metric;
  const fail = (reason: string): Failure => ({ kind: "metric", command, reason });
  const value = numberIn(line);
  if (value === null) return fail(`Its last line is not a number: ${JSON.stringify(line)}`);
  if (best === null) return null;
  // To twelve digits, or 0.3 would not beat 0.2 by 0.1.
  const gain = Number((maximize ? value - best : best - value).toPrecision(12));
  if (gain > 0 && gain >= minGain) return null;
  return fail(`It gave ${value}. ${describeTarget(metric, best)}`);
}

export function describeTarget({ maximize, minGain }: Metric, best: number | null): string {
  const better = maximize ? "higher" : "lower";
  if (best === null) return `There is no value to beat yet. From then on, ${better} is better.`;
  const margin = minGain > 0 ? ` by at least ${minGain}` : "";
  return `The best so far is ${best}, and a change must be ${better}${margin}.`;
}

/** Another metric starts a new course. A long one keeps its first value and its latest. */
export function afterMeasurement(before: Measured | null, now: Measurement): Measured {
  const { command, maximize, commit, task, value } = now;
  const course = before?.command === command && before.maximize === maximize ? before.course : [];
  const isNews = value !== null && (task !== null || value !== course.at(-1)?.value);
  const grown = isNews ? [...course, { task, value }] : course;
  const kept = grown.length > longestCourse ? grown.toSpliced(1, 1) : grown;
  return { command, maximize, commit, task, value, course: kept };
}

/** The last line that the metric rung printed. */
export function metricLine(checks: readonly Check[]): string {
  return checks.findLast(({ lastLine }) => lastLine !== undefined)?.lastLine ?? "";
}
