import type { RunStatus } from "./status.ts";

export type RunResult =
  | "complete"
  | "stopped"
  | "blocked"
  | "decision"
  | "cannot-work"
  | "sign-in"
  | "interrupted";

export interface Outcome {
  status: RunStatus;
  result: RunResult;
}

const results: Record<NonNullable<RunStatus["reason"]>, RunResult> = {
  "max-iterations": "stopped",
  sampled: "stopped",
  only: "stopped",
  "rate-limit": "stopped",
  budget: "stopped",
  outage: "stopped",
  "daily-cap": "stopped",
  slots: "stopped",
  "no-worker": "stopped",
  "no-temporal": "stopped",
  "no-server": "stopped",
  planning: "stopped",
  crashed: "stopped",
  steered: "stopped",
  "tasks-failing": "stopped",
  "goal-red": "blocked",
  deferred: "blocked",
  "red-tip": "blocked",
  "plan-replaced": "stopped",
  "agent-failing": "cannot-work",
  "disk-full": "cannot-work",
  interrupted: "interrupted",
  "sign-in": "sign-in",
  "red-base": "cannot-work",
  "blind-ladder": "cannot-work",
  setup: "cannot-work",
  environment: "cannot-work",
};

/** If a task became blocked in this invocation, that is the result, even if a cap then stopped the run. */
export function outcomeOf(status: RunStatus, newlyBlocked: ReadonlySet<string>): Outcome {
  if (status.state === "complete") return { status, result: "complete" };
  const result = status.reason ? results[status.reason] : "stopped";
  const blocked = status.tasks.filter(
    (task) => task.blocked && (status.state === "blocked" || newlyBlocked.has(task.id)),
  );
  // Whoever chooses a few tasks expects some to fail, and the rest of the plan to remain.
  const wasChosen = status.reason === "sampled" || status.reason === "only";
  if (result !== "stopped" || wasChosen || blocked.length === 0) return { status, result };
  const onlyQuestions = blocked.every((task) => task.blocked?.kind === "decision");
  return { status, result: onlyQuestions ? "decision" : "blocked" };
}
