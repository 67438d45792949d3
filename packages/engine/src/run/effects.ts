import { parseDuration } from "@pawl/plan";
import { resolveCommit } from "../git/refs.ts";
import { buildCandidate } from "../landing/candidate.ts";
import { climb } from "../landing/climb.ts";
import { judgeSetup } from "../landing/judge.ts";
import { land } from "../landing/land.ts";
import { adoptTip, branchTip, setupStop } from "../landing/reconcile.ts";
import { foldStrayMove } from "../landing/stray-move.ts";
import { unknownUsage, type AgentEnding } from "../ports/agent.ts";
import type { Change } from "../ports/runner.ts";
import { saveCall } from "../store/calls.ts";
import type { Effect } from "../task/effect.ts";
import type { Candidate, Flag, Work } from "../task/events.ts";
import { writeNote } from "../task/note.ts";
import { readReport } from "../task/tag.ts";
import type { Task } from "../task/task.ts";
import { clip } from "../text.ts";
import type { ActiveRun } from "./active-run.ts";
import { promptFor } from "./briefing.ts";
import type { Stop } from "./events.ts";
import { planChanges } from "./plan-changes.ts";
import { attemptRequestId, variablesOf } from "./request.ts";
import { RunStop } from "./stop.ts";

/** Does what a task's state owes, and tells its machine how that went. */
export async function perform(run: ActiveRun, task: Task, effect: Effect): Promise<void> {
  switch (effect.kind) {
    case "work":
      return work(run, task, effect.start);
    case "build":
      return build(run, task, effect.work);
    case "check":
      return check(run, task, effect.work, effect.candidate);
    case "land":
      await land(run, task, effect.candidate);
      // If it did not land after all, it catches up with any edit that it was spared.
      if (run.record.task(task.id)?.snapshot.value !== "committed") {
        run.record.applyPlan(planChanges(run.record.tasks, run.plan, new Map(), run.clock()));
      }
      return;
    case "note": {
      const { attempt } = task.snapshot.context;
      const note = writeNote(attempt, effect.work, effect.failure);
      const allowance = task.spec.attempts ?? run.settings.attempts;
      run.record.send(task.id, { type: "note.written", attempt, note, allowance });
    }
  }
}

async function work(run: ActiveRun, task: Task, start: string): Promise<void> {
  const { record, settings } = run;
  const { attempt } = task.snapshot.context;
  const prompt = await promptFor(
    run,
    task,
    record.tasks,
    start,
    record.row.snapshot.context.steering,
  );
  const request = {
    id: attemptRequestId(record.id, task.id, attempt),
    start,
    prompt,
    agent: settings.agentFor(task.spec),
    timeBoxMs: parseDuration(task.spec.timeBox ?? "") ?? settings.timeBoxMs,
    idleTimeoutMs: settings.idleTimeoutMs,
    bookkeeping: run.bookkeeping.paths,
    workspace: await run.tools.workspace(start),
    variables: variablesOf(record.id, task),
  };
  const result = await run.runner.work(request, run.watch(task.id));

  if (result.kind === "setup-failed") {
    record.send(task.id, {
      type: "attempt.worked",
      attempt,
      usage: unknownUsage,
      durationMs: 0,
      ...noWork,
    });
    throw setupStop(judgeSetup(result));
  }
  const { uncaptured, lastActions, usage, durationMs } = result;
  const order = { id: request.id, start, restore: request.bookkeeping };
  const change = await foldStrayMove(run, order, result.change);
  const ending = endingOf(result.ending, change);
  const report = readReport(result.message, prompt);
  record.write(() => {
    saveCall(run.store, {
      runId: record.id,
      taskId: task.id,
      attempt,
      role: "work",
      ...usage,
      at: run.clock(),
    });
    if (uncaptured) record.notice("warning", `${task.id}: ${uncaptured}`);
    record.send(task.id, {
      type: "attempt.worked",
      attempt,
      ending,
      change,
      uncaptured,
      lastActions,
      usage,
      durationMs,
      ...report,
    });
  });
  const stop = stopFor(ending);
  if (stop) throw new RunStop(stop);
}

function endingOf(ending: AgentEnding, change: Change | null): AgentEnding {
  if (!("reason" in ending)) return ending;
  const reason = clip(ending.reason, 2000);
  // An agent that changed files did start, whatever its shell failed to find afterwards.
  return ending.kind === "missing" && change ? { kind: "failed", reason } : { ...ending, reason };
}

const noWork: Work = {
  ending: { kind: "interrupted" },
  change: null,
  tag: null,
  summary: "",
  learned: null,
  lastActions: [],
};

/** Endings that every other task would meet too. */
function stopFor(ending: AgentEnding): Stop | null {
  switch (ending.kind) {
    case "missing":
      return {
        reason: "environment",
        message: `The agent could not be started: ${ending.reason}`,
        cure: "Install it, or name another with --agent or --agent-command. A command runs in a clean worktree, so a script must be committed or have an absolute path.",
      };
    case "sign-in":
      return {
        reason: "sign-in",
        message: `The agent cannot sign in: ${ending.reason}`,
        cure: "Start the agent yourself and sign in, or give it a valid key.",
      };
    case "rate-limit":
      return {
        reason: "rate-limit",
        message: ending.reason,
        cure: "Wait for the limit to reset. No attempt was charged.",
      };
    case "outage":
      return {
        reason: "outage",
        message: ending.reason,
        cure: "Wait for the service to return. No attempt was charged.",
      };
    default:
      return null;
  }
}

async function build(run: ActiveRun, task: Task, done: Work): Promise<void> {
  const tip = await branchTip(run);
  // The effect is still owed afterwards, unless the new commits hold this very task.
  if (tip !== run.record.tip) return adoptTip(run, tip);
  // After `pawl gc`, git may have collected a change that a cancelled run had kept.
  if (done.change && (await resolveCommit(run.git, done.change.commit)) === null) {
    run.record.send(task.id, { type: "change.discarded" });
    return;
  }
  run.record.send(task.id, await buildCandidate(run, task, done));
}

async function check(run: ActiveRun, task: Task, done: Work, candidate: Candidate): Promise<void> {
  const { record } = run;
  const { attempt } = task.snapshot.context;
  const request = {
    id: attemptRequestId(record.id, task.id, attempt),
    commit: candidate.commit,
    parent: candidate.parents[0],
    rungs: candidate.rungs,
    workspace: await run.tools.workspace(candidate.commit),
    variables: variablesOf(record.id, task),
  };
  const verdict = await climb(run, request, run.watch(task.id));
  if (verdict.kind === "red") {
    record.send(task.id, {
      type: "candidate.failed",
      attempt,
      checks: verdict.checks,
      failure: verdict.failure,
    });
  } else if (verdict.kind === "green") {
    const flags = flagsFor(done, candidate);
    record.send(task.id, { type: "candidate.passed", attempt, checks: verdict.checks, flags });
  }
}

function flagsFor({ change, tag }: Work, { rungs }: Candidate): Flag[] {
  const flags: Flag[] = [];
  if (rungs.length === 0) flags.push({ kind: "unverified", message: "No rung checked this task." });
  if (change === null)
    flags.push({ kind: "no-change", message: `It changed nothing: ${tag?.text ?? ""}` });
  return flags;
}
