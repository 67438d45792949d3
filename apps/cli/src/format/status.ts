import {
  doubtfulFirst,
  shownState,
  type RunStatus,
  type ShownState,
  type TaskStatus,
} from "@pawl/host";
import { counted, duration, shortCommit } from "./amount.ts";
import { goalLines } from "./goal.ts";
import {
  bold,
  cyan,
  dim,
  green,
  indented,
  red,
  table,
  yellow,
  type Line,
  type Span,
} from "./line.ts";
import { attention, headline, paragraphs, type ShownRun } from "./summary.ts";
import { shortProgress, tally } from "./tally.ts";

const MOST_TASKS = 50;

/** Of a long plan it gives the counts, and only the tasks that are neither waiting nor done. */
export function statusLines(run: ShownRun, everyTask = false): Line[] {
  const isLong = !everyTask && run.tasks.length > MOST_TASKS;
  const active = run.tasks.filter(
    ({ state }) => !["pending", "committed", "skipped"].includes(state),
  );
  const rows = (isLong ? active.slice(0, 20) : doubtfulFirst(run.tasks)).map((task): Span[] => [
    task.id,
    task.shipping === "shipped" || task.shipping === "rejected"
      ? (task.shipping === "shipped" ? green : red)(task.shipping)
      : stateSpan(task),
    dim(task.commit === null ? "" : shortCommit(task.commit)),
    dim(task.attempts === 0 ? "" : counted(task.attempts, "attempt")),
    task.title,
    ...(task.state === "running" && task.worker !== null ? [dim(`on ${task.worker}`)] : []),
  ]);
  return [
    [bold(`Run ${run.id}`), `: ${run.plan} on ${run.branch}, from ${run.base}`],
    [headline(run), " ", dim(tally(run).join(" · "))],
    ...(run.pullRequest ? [[dim(run.pullRequest)]] : []),
    ...estimateLines(run),
    ...paragraphs([
      isLong ? countLines(run) : [],
      indented(table(rows)),
      goalLines(run),
      ...attention(run),
    ]),
  ];
}

function estimateLines({ estimate }: RunStatus): Line[] {
  if (estimate === null) return [];
  const cost = estimate.costUsd === null ? "" : ` and $${estimate.costUsd.toFixed(2)}`;
  return [[dim(`About ${duration(estimate.remainingMs)}${cost} to go, by the tasks so far.`)]];
}

function countLines({ tasks }: RunStatus): Line[] {
  const counts = Object.keys(STYLE_BY_STATE).flatMap((state) => {
    const count = tasks.filter((task) => shownState(task) === state).length;
    return count > 0 ? `${count} ${state}` : [];
  });
  return [[counts.join(", "), dim(" (--tasks lists them)")]];
}

export function runListLines(runs: RunStatus[], now: number): Line[] {
  const rows = runs.map((run) => [
    run.id,
    run.reason === null ? run.state : `${run.state} (${run.reason})`,
    shortProgress(run),
    `${duration(now - Date.parse(run.updatedAt))} ago`,
    run.branch,
    run.project ?? run.checkout,
  ]);
  return table([["RUN", "STATE", "TASKS", "UPDATED", "BRANCH", "PROJECT"].map(dim), ...rows]);
}

export function stateSpan(task: Pick<TaskStatus, "state" | "commit">): Span {
  const state = shownState(task);
  return STYLE_BY_STATE[state](state);
}

const STYLE_BY_STATE: Record<ShownState, typeof dim> = {
  pending: dim,
  running: cyan,
  verifying: cyan,
  "failed-note": red,
  committed: green,
  ticked: dim,
  blocked: yellow,
  skipped: dim,
};
