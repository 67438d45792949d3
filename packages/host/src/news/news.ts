import type { RunStatus, TaskStatus } from "@pawl/engine";
import { oneLine } from "@pawl/process";
import { describeProgress, progressOf } from "../progress.ts";

/** A webhook's body, in the shape that Standard Webhooks suggests. */
export interface News {
  type: "run.completed" | "run.stopped" | "run.blocked" | "run.needs-decision" | "slice.blocked";
  timestamp: string;
  /** One sentence, for a person. */
  text: string;
  /** The run's status. Of a long plan, `tasks` has only the blocked ones. */
  data: RunStatus;
}

const mostTasks = 200;

/** Of a run that has come to rest, or that goes on without the task `blocked`. */
export function newsOf(run: RunStatus, now: number, blocked?: TaskStatus): News {
  const allBlocked = run.tasks.filter((task) => task.blocked);
  const about = blocked ? [blocked] : run.state === "blocked" ? allBlocked : [];
  const tasks = run.tasks.length > mostTasks ? allBlocked.slice(0, mostTasks) : run.tasks;
  const name = `Run ${run.id} (${run.project ?? run.checkout}, ${run.branch})`;
  const sentences = [
    `${name} is ${run.state}${run.reason ? `: ${run.reason}` : ""}, with ${describeProgress(progressOf(run.tasks))}.`,
    ...about
      .slice(0, 3)
      .map((task) => `${task.id} is blocked: ${oneLine(task.blocked?.message ?? "", 300)}`),
    oneLine(run.message ?? "", 300),
    run.ratchet && `Failures left: ${run.ratchet.failures}.`,
    run.pullRequest,
  ];
  return {
    type: typeOf(run, about),
    timestamp: new Date(now).toISOString(),
    text: oneLine(sentences.filter(Boolean).join(" ")),
    data: { ...run, tasks, slices: run.slices.slice(0, mostTasks) },
  };
}

/** Of a slice that waits for a person. */
export function newsOfSlice(run: RunStatus, now: number, sliceId: string): News {
  const slices = run.slices.filter(({ id }) => id === sliceId);
  const { reason, url } = slices[0] ?? {};
  const text = `${sliceId} of run ${run.id} (${run.project ?? run.checkout}) is blocked. ${oneLine(reason ?? "", 500)} ${url ?? ""}`;
  const { data, timestamp } = newsOf(run, now);
  return { type: "slice.blocked", timestamp, text: oneLine(text), data: { ...data, slices } };
}

function typeOf({ state }: RunStatus, blocked: readonly TaskStatus[]): News["type"] {
  if (blocked.length === 0) return state === "complete" ? "run.completed" : "run.stopped";
  return blocked.every((task) => task.blocked?.kind === "decision")
    ? "run.needs-decision"
    : "run.blocked";
}
