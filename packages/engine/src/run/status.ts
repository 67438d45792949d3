import type { Usage } from "../ports/agent.ts";
import type { Flag } from "../task/events.ts";
import type { Blocked, TaskState } from "../task/machine.ts";
import type { StopReason } from "./events.ts";
import type { RunState } from "./machine.ts";

/** A run as users and services see it. */
export interface RunStatus {
  id: string;
  state: RunState;
  reason: StopReason | null;
  /** The cause of a stop and what to do about it, where the reason does not say it all. */
  message: string | null;
  cure: string | null;
  /** The checkout that the run was started from. */
  project: string;
  /** Relative to `project`, or absolute if it lies outside. */
  plan: string;
  branch: string;
  base: string;
  pullRequest: string | null;
  /** Attempts over the whole run. */
  iterations: number;
  usage: Usage;
  createdAt: string;
  updatedAt: string;
  tasks: TaskStatus[];
}

export interface TaskStatus {
  id: string;
  title: string;
  state: TaskState;
  /** Those charged to the task, which interruptions are not. */
  attempts: number;
  /** Null for a task that was already done in the plan. */
  commit: string | null;
  notes: string[];
  blocked: Blocked | null;
  flags: Flag[];
  dependsOn: string[];
}
