import type { LoggedEvent } from "../machines/run-events.ts";
import { isBusy } from "../machines/task-machine.ts";
import { readWork } from "../machines/work.ts";
import type { CallCost } from "../store/call-costs.ts";

/** What one task took during a sample. */
export interface Measure {
  id: string;
  /** Those that landed, failed or asked for something. */
  attempts: number;
  landed: boolean;
  firstTime: boolean;
  ms: number;
  /** 0 if it needed no model, and null if none of its calls said. */
  costUsd: number | null;
  costEstimated: boolean;
}

type EventOfTask = Extract<LoggedEvent, { taskId: string }>;

/** `events` are all of the run's since the sample began. A task with no outcome yet is left out. */
export function measuresOf(
  ids: readonly string[],
  events: readonly LoggedEvent[],
  calls: readonly CallCost[],
): Measure[] {
  const times = timesAtWork(events);
  const seen = new Map(ids.map((id) => [id, { own: [] as EventOfTask[], paid: [] as CallCost[] }]));
  for (const event of events) if ("taskId" in event) seen.get(event.taskId)?.own.push(event);
  for (const call of calls) seen.get(call.taskId)?.paid.push(call);

  return [...seen].flatMap(([id, { own, paid }]) => {
    const landed = own.some(({ type }) => type === "candidate.landed");
    const attempts = own.filter(usesUpAttempt).length + Number(landed);
    if (attempts === 0) return [];
    const numbers = new Set(own.flatMap((event) => ("attempt" in event ? event.attempt : [])));
    // One task's wait is shown as the run's, and may hide the time in which this agent worked on.
    const agentMs = sum(
      own.map((event) => (event.type === "attempt.worked" ? event.durationMs : 0)),
    );
    return {
      id,
      attempts,
      landed,
      firstTime: landed && attempts === 1,
      ms: Math.max(times.get(id) ?? 0, agentMs),
      ...costOf(paid.filter(({ attempt }) => numbers.has(attempt))),
    };
  });
}

/** As in the task machine, a conflict and an attempt that was cut short are nobody's fault. */
function usesUpAttempt(event: EventOfTask): boolean {
  if (event.type === "candidate.failed") return event.failure.kind !== "conflict";
  return event.type === "attempt.worked" && ["failed", "blocked"].includes(readWork(event).kind);
}

function costOf(calls: readonly CallCost[]): Pick<Measure, "costUsd" | "costEstimated"> {
  const known = calls.flatMap(({ costUsd }) => costUsd ?? []);
  return {
    costUsd: calls.length > 0 && known.length === 0 ? null : sum(known),
    costEstimated: calls.some(({ costEstimated }) => costEstimated),
  };
}

/** How long each task was busy, on a clock that stands while the run waits or has no owner. */
function timesAtWork(events: readonly LoggedEvent[]): Map<string, number> {
  const times = new Map<string, number>();
  const busySince = new Map<string, number>();
  let [clock, last, isTicking] = [0, NaN, true];
  for (const event of events) {
    const at = Date.parse(event.at);
    // A run that is killed logs no end, so the time before any start is dropped.
    if (isTicking && event.type !== "run.started" && at > last) clock += at - last;
    last = at;
    isTicking = ticksAfter[event.type] ?? isTicking;
    if (!("taskId" in event)) continue;
    const { taskId, state, type } = event;
    times.set(taskId, (times.get(taskId) ?? 0) + clock - (busySince.get(taskId) ?? clock));
    if (isBusy(state) || type === "probe.started") busySince.set(taskId, clock);
    else busySince.delete(taskId);
  }
  return times;
}

const ticksAfter: Partial<Record<LoggedEvent["type"], boolean>> = {
  "run.started": true,
  "run.continued": true,
  "run.waiting": false,
  "run.queued": false,
  "run.stopped": false,
  "run.paused": false,
  "run.cancelled": false,
};

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
