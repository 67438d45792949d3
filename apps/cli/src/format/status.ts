import type { RunStatus, TaskStatus } from "@pawl/host";
import { counted, duration, shortCommit } from "./amount.ts";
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
import { attention, headline, paragraphs } from "./summary.ts";
import { doneCount, tally } from "./tally.ts";

export function statusLines(run: RunStatus): Line[] {
  const rows = run.tasks.map((task): Span[] => [
    task.id,
    stateSpan(task.state),
    dim(task.commit === null ? "" : shortCommit(task.commit)),
    dim(task.attempts === 0 ? "" : counted(task.attempts, "attempt")),
    task.title,
  ]);
  return [
    [bold(`Run ${run.id}`), `: ${run.plan} on ${run.branch}, from ${run.base}`],
    [headline(run), " ", dim(tally(run).join(" · "))],
    ...(run.pullRequest ? [[dim(run.pullRequest)]] : []),
    ...paragraphs([indented(table(rows)), ...attention(run)]),
  ];
}

export function runListLines(runs: RunStatus[], now: number): Line[] {
  const rows = runs.map((run) => [
    run.id,
    run.reason === null ? run.state : `${run.state} (${run.reason})`,
    `${doneCount(run)}/${run.tasks.length}`,
    `${duration(now - Date.parse(run.updatedAt))} ago`,
    run.branch,
    run.project ?? run.checkout,
  ]);
  return table([["RUN", "STATE", "TASKS", "UPDATED", "BRANCH", "PROJECT"].map(dim), ...rows]);
}

export function stateSpan(state: TaskStatus["state"]): Span {
  return STYLE_BY_STATE[state](state);
}

const STYLE_BY_STATE: Record<TaskStatus["state"], typeof dim> = {
  pending: dim,
  running: cyan,
  verifying: cyan,
  "failed-note": red,
  committed: green,
  blocked: yellow,
  skipped: dim,
};
