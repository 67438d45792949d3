import {
  describeProgress,
  describeProof,
  progressOf,
  type Opening,
  type RunStatus,
} from "@pawl/host";
import type { RunSummary } from "@pawl/host/delegated";
import { clip, oneLine, shortList } from "@pawl/process";
import { inToolWords } from "./cure.ts";
import { quoted } from "./quote.ts";

export function isActive({ state }: RunStatus): boolean {
  return state === "queued" || state === "running" || state === "waiting";
}

function stateOf({ state, reason, asked }: RunStatus | RunSummary): string {
  return `${state}${reason ? ` (${reason})` : ""}${asked ? `, and is about to ${asked}` : ""}`;
}

export function summaryLine(run: RunSummary): string {
  const counts = Object.entries(run.counts).map(([state, count]) => `${count} ${state}`);
  return `${run.id} ${stateOf(run)} on ${run.branch}: ${counts.join(", ")}. Last active ${run.updatedAt}.`;
}

export function runLines(run: RunStatus): string[] {
  const { tasks, usage, waiting } = run;
  const blocked = tasks.filter(({ state }) => state === "blocked").length;
  const cost = usage.costUsd === null ? "" : `, $${usage.costUsd.toFixed(2)} spent`;
  return [
    `Run ${run.id} is ${stateOf(run)}, on the branch ${run.branch}.`,
    `${describeProgress(progressOf(tasks))}${blocked > 0 ? `, ${blocked} blocked` : ""}${cost}.`,
    describeProof(tasks),
    waiting?.until ? `It waits until ${waiting.until}.` : "",
    ...quoted("Why", clip(run.message ?? waiting?.message ?? "", 2000)),
    oneLine(inToolWords(run.cure ?? ""), 1000),
    run.pullRequest ? `Pull request: ${oneLine(run.pullRequest, 300)}` : "",
  ].filter(Boolean);
}

export function openingLines(opening: Opening): string[] {
  const rungs = opening.ladder.map(({ name }) => name);
  const budget = Object.entries(opening.budget).flatMap(([key, value]) =>
    value === undefined ? [] : `${key} ${value}`,
  );
  const warnings = opening.warnings.map((warning) => `Warning: ${oneLine(warning, 500)}`);
  const { planCommands, morePlanCommands } = opening;
  const unlisted = planCommands.slice(5).length + morePlanCommands;
  return [
    `Agent: ${oneLine(opening.agent, 200)}, ${opening.sandbox ? "in the" : "with no"} sandbox. Checks: ${shortList(rungs, 10) || "none"}. Budget: ${budget.join(", ") || "none"}.`,
    ...(planCommands.length > 0
      ? [
          `The plan's own commands: ${shortList(planCommands.slice(0, 5), 5)}${unlisted > 0 ? ` and ${unlisted} more` : ""}`,
        ]
      : []),
    ...warnings.slice(0, 8),
    ...(warnings.length > 8 ? [`There are ${warnings.length - 8} more warnings.`] : []),
  ];
}

/** What to call next. */
export function nextLine(run: RunStatus): string {
  const blocked = run.tasks.filter(({ state }) => state === "blocked");
  const asking = blocked.find((task) => task.blocked?.kind === "decision");
  const steps = [
    asking &&
      `get_task shows the question of ${oneLine(asking.id, 100)}, and answer_task answers it.`,
    blocked.some((task) => task.blocked?.kind !== "decision") &&
      "get_failures says why tasks are blocked, and retry_tasks tries them again.",
    stepFor(run),
  ];
  return `Next: ${steps.filter(Boolean).join(" ")}`;
}

function stepFor(run: RunStatus): string {
  if (run.state === "queued")
    return "It is queued for Pawl's server. If get_status goes on saying so, resume_run starts it without one.";
  if (isActive(run)) return 'The run goes on without you. get_status with "wait" follows it.';
  if (run.state === "complete" && run.tasks.every(({ state }) => state !== "pending"))
    return `get_diff shows the work. The user takes it with \`pawl merge --run ${run.id}\`.`;
  return "Nothing runs now. resume_run carries on with the tasks that can go.";
}
