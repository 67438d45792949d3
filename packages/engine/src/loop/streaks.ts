import type { EventBody, Stop } from "../machines/run-events.ts";

/** Failures in a row within one invocation. Many of them suggest a common cause outside the tasks. */
export interface Streaks {
  instantFailures: number;
  exhaustedTasks: number;
  /** Attempts that failed on a rung that was red already. */
  stillRed: number;
  lastReason: string;
}

export const noStreaks: Streaks = {
  instantFailures: 0,
  exhaustedTasks: 0,
  stillRed: 0,
  lastReason: "",
};

const instantMs = 10_000;
const mostInstantFailures = 4;
const mostExhaustedTasks = 3;
const mostStillRed = 5;

export function afterEvent(streaks: Streaks, event: EventBody): Streaks {
  if (event.type === "attempt.worked" && !event.by) {
    const { ending, change, durationMs } = event;
    return ending.kind === "failed" && change === null && durationMs < instantMs
      ? { ...streaks, instantFailures: streaks.instantFailures + 1, lastReason: ending.reason }
      : { ...streaks, instantFailures: 0 };
  }
  if (event.type === "candidate.failed") {
    const { failure } = event;
    return {
      ...streaks,
      stillRed: failure.kind === "rung" && failure.alreadyRed ? streaks.stillRed + 1 : 0,
    };
  }
  if (event.type === "note.written" && event.blocked?.kind === "exhausted") {
    return { ...streaks, exhaustedTasks: streaks.exhaustedTasks + 1 };
  }
  return event.type === "candidate.landed" ? noStreaks : streaks;
}

export function stopForStreaks(streaks: Streaks): Stop | null {
  const { instantFailures, exhaustedTasks, stillRed, lastReason } = streaks;
  if (stillRed >= mostStillRed) {
    return {
      reason: "red-base",
      message: `${stillRed} attempts in a row failed on a rung that was red before they began.`,
      cure: "Mend that rung yourself, or put first a task that does.",
    };
  }
  if (exhaustedTasks >= mostExhaustedTasks) {
    return {
      reason: "tasks-failing",
      message: `${exhaustedTasks} tasks in a row used up their attempts, so the rest of the plan was not started.`,
      cure: "Look for a common cause in their notes. `pawl run` goes on with the other tasks.",
    };
  }
  if (instantFailures >= mostInstantFailures) {
    return {
      reason: "agent-failing",
      message: `The agent failed at once ${instantFailures} times in a row. The last time:\n${lastReason}`,
      cure: "Start the agent yourself to see what it needs. The task has its full allowance again.",
    };
  }
  return null;
}
