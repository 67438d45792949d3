import { titleOf } from "../kinds/kind-of.ts";
import type { Measured } from "../machines/metric.ts";
import type { StopReason, Waiting } from "../machines/run-events.ts";
import { runIntent, runState, type Ratchet, type RunState } from "../machines/run-machine.ts";
import { homesOf, type Slice, type SliceState } from "../machines/slice-machine.ts";
import { evidenceFor, rejectionsOf, type Evidence } from "../machines/task-context.ts";
import type { Blocked, Flag } from "../machines/task-events.ts";
import { taskState, type TaskState } from "../machines/task-machine.ts";
import { isSettled, iterationsOf, type Task } from "../machines/task.ts";
import type { Spend } from "../ports/agent.ts";
import { goalEnding, type GoalEnding } from "../sources/goal.ts";
import { totalUsage } from "../store/calls.ts";
import { hasLiveOwner } from "../store/ownership.ts";
import { projectOf } from "../store/projects.ts";
import type { RunRow } from "../store/runs.ts";
import { countSlices, findShipment, listSlices } from "../store/slices.ts";
import type { Store } from "../store/store.ts";
import type { RunMode } from "../store/stored.ts";
import { countTasks, countTicked, listTasks } from "../store/tasks.ts";
import { readSample, type SampleReport } from "./sample.ts";
import { shippingOf, sliceStatuses, type Shipping, type SliceStatus } from "./slices.ts";

/** A run as users and services see it. */
export interface RunStatus {
  id: string;
  state: RunState;
  /** What a run that is still running has been asked to do. */
  asked: "pause" | "cancel" | null;
  reason: StopReason | Waiting["reason"] | null;
  /** While it waits: for which agent, and until when. */
  waiting: Waiting | null;
  /** The cause of a stop and what to do about it, where the reason does not say it all. */
  message: string | null;
  cure: string | null;
  /** The name that its repository is registered under, if any. */
  project: string | null;
  /** The one that the run was started from. */
  checkout: string;
  /** Relative to `checkout`, or absolute if it lies outside. */
  plan: string;
  branch: string;
  base: string;
  pullRequest: string | null;
  /** The parts in which it goes out as pull requests. Empty unless it ships. */
  slices: SliceStatus[];
  /** Why the last pass of shipping failed, if it did. */
  shipProblem: { message: string; cure: string } | null;
  /** What the user has told every later attempt, the oldest first. */
  steering: string[];
  /** Attempts over the whole run. */
  iterations: number;
  usage: Spend;
  ratchet: Ratchet | null;
  mode: RunMode;
  goal: GoalStatus | null;
  /** For the open tasks, at the pace and cost of those that have landed. Null until one has. */
  estimate: { remainingMs: number; costUsd: number | null } | null;
  /** After `--sample`, until the next start: how its tasks went, and what that means for the rest. */
  sample: SampleReport | null;
  createdAt: string;
  updatedAt: string;
  tasks: TaskStatus[];
}

export interface TaskStatus {
  id: string;
  title: string;
  state: TaskState;
  /** The attempts that count against the task. One that was interrupted does not. */
  attempts: number;
  /** Where its latest attempt's agent worked. Null is this host. */
  worker: string | null;
  /** Null for a task that was already done in the plan. */
  commit: string | null;
  notes: string[];
  blocked: Blocked | null;
  flags: Flag[];
  /** What was red before its change and is green after it. */
  evidence: Evidence;
  /** What made the change that has landed. Null if none has, or if it was only found on the branch. */
  madeBy: "agent" | "codemod" | "person" | null;
  /** Whether `retry --accept` has a change to take. */
  acceptable: boolean;
  /** Whether its own `verify` failed before any work on it; null if that is not known. */
  verifyFailedBefore: boolean | null;
  dependsOn: string[];
  /** Null unless its commit is in a slice. */
  shipping: Shipping | null;
}

export function readStatus(
  store: Store,
  row: RunRow,
  now: number,
  tasks = listTasks(store, row.id),
  slices = listSlices(store, row.id),
): RunStatus {
  const live = hasLiveOwner(row, now);
  // An owner that has died could not store that the run stopped.
  const crashed = ["running", "waiting"].includes(row.state) && !live;
  const status = statusOf(store, row, tasks, live, slices);
  return crashed
    ? { ...status, state: "stopped", asked: null, reason: "crashed", waiting: null }
    : status;
}

export function statusOf(
  store: Store,
  row: RunRow,
  tasks: readonly Task[],
  live = true,
  slices = listSlices(store, row.id),
): RunStatus {
  const homes = homesOf(slices);
  const usage = totalUsage(store, row.id);
  const { stop, waiting, ratchet, sample, steering } = row.snapshot.context;
  const intent = runIntent(row.snapshot);
  const undo = live ? null : owedUndo(row);
  return {
    id: row.id,
    state: runState(row.snapshot),
    asked: intent === "pausing" ? "pause" : intent === "cancelling" ? "cancel" : null,
    reason: stop?.reason ?? waiting?.reason ?? null,
    waiting,
    message: stop?.message ?? undo?.message ?? null,
    cure: stop?.cure ?? undo?.cure ?? null,
    project: projectOf(store, row.repository)?.name ?? null,
    checkout: row.checkout,
    plan: row.plan,
    branch: row.branch,
    base: row.base,
    pullRequest: row.pullRequest,
    slices: sliceStatuses(row.branch, slices),
    shipProblem: findShipment(store, row.id)?.problem ?? null,
    steering,
    iterations: iterationsOf(tasks),
    usage,
    ratchet,
    mode: row.mode,
    goal: goalStatusOf(row, tasks),
    estimate: row.mode === "goal" ? null : estimateOf(tasks, row.busyMs, usage),
    sample: sample && intent === null ? readSample(store, row, tasks, sample) : null,
    createdAt: new Date(row.createdAt).toISOString(),
    updatedAt: new Date(row.updatedAt).toISOString(),
    tasks: tasks.map((task) => taskStatusOf(task, live, homes)),
  };
}

/** An undo that was asked for and cut short. */
export function owedUndo({ snapshot }: RunRow): { message: string; cure: string } | null {
  const [undo] = snapshot.context.undosAsked ?? [];
  if (undo === undefined) return null;
  return {
    message: `${undo.id} is to be taken back, and that has not finished.`,
    cure: "Run the same `pawl undo` again, or `pawl run`.",
  };
}

function estimateOf(
  tasks: readonly Task[],
  busyMs: number,
  { costUsd }: Spend,
): RunStatus["estimate"] {
  const landed = tasks.filter(
    ({ snapshot: { context } }) => context.commit !== null && context.attempt > 0,
  ).length;
  const open = tasks.filter((task) => !isSettled(task)).length;
  if (landed === 0 || open === 0) return null;
  return {
    remainingMs: Math.round((busyMs * open) / landed),
    costUsd: costUsd === null ? null : (costUsd * open) / landed,
  };
}

export function taskStatusOf(
  task: Task,
  live: boolean,
  homes?: ReadonlyMap<string, Slice>,
): TaskStatus {
  const { id, spec, snapshot } = task;
  const { charged, commit, notes, blocked, flags, failedBefore, work } = snapshot.context;
  const state = taskState(snapshot);
  const slice = homes?.get(commit ?? "");
  return {
    id,
    title: titleOf(task),
    // An agent dies with the owner that started it.
    state: state === "running" && !live ? "pending" : state,
    attempts: charged,
    worker: snapshot.context.worker ?? null,
    commit,
    notes,
    blocked,
    flags,
    evidence: evidenceFor(snapshot.context),
    madeBy: commit !== null && work ? (work.by ?? "agent") : null,
    acceptable: state !== "committed" && rejectionsOf(snapshot.context).length > 0,
    verifyFailedBefore: failedBefore,
    dependsOn: spec.dependsOn,
    shipping: slice ? shippingOf(slice) : null,
  };
}

export interface GoalStatus {
  metric: Pick<Measured, "command" | "maximize" | "course"> | null;
  /** Whether the agent said that it is complete, or its tries brought no gain. Null until then. */
  ending: GoalEnding | null;
  /** The rungs that the tip passed when the run was last complete. */
  checked: string[];
}

function goalStatusOf({ mode, snapshot }: RunRow, tasks: readonly Task[]): GoalStatus | null {
  if (mode !== "goal") return null;
  const { metric, checked } = snapshot.context;
  return {
    metric: metric && { command: metric.command, maximize: metric.maximize, course: metric.course },
    ending: goalEnding(tasks),
    checked,
  };
}

/** A run in a list, which costs the same however long its plan is. */
export interface RunSummary extends Omit<
  RunStatus,
  "tasks" | "iterations" | "estimate" | "goal" | "sample" | "slices" | "steering"
> {
  counts: Partial<Record<TaskState, number>>;
  /** How many of the committed tasks only have a done mark in the plan. */
  ticked: number;
  /** Of its slices, by state. */
  sliceCounts: Partial<Record<SliceState, number>>;
  /** The first few of its blocked tasks. */
  blocked: TaskStatus[];
}

export function readSummary(store: Store, row: RunRow, now: number): RunSummary {
  const blocked = listTasks(store, row.id, "blocked").slice(0, 10);
  const status = readStatus(store, row, now, blocked, []);
  const {
    tasks,
    iterations: _iterations,
    estimate: _estimate,
    goal: _goal,
    sample: _sample,
    slices: _slices,
    steering: _steering,
    ...run
  } = status;
  const stored = countTasks(store, row.id);
  // An agent dies with the owner that started it.
  const { running, ...others } = stored;
  const counts =
    running && !hasLiveOwner(row, now)
      ? { ...others, pending: running + (others.pending ?? 0) }
      : stored;
  const [ticked, sliceCounts] = [countTicked(store, row.id), countSlices(store, row.id)];
  return { ...run, counts, ticked, sliceCounts, blocked: tasks };
}
