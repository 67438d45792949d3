import { parseDuration } from "@pawl/plan";
import { labelOf } from "../ports/agent-choice.ts";
import { describeIgnored } from "../contents/unfit.ts";
import { readLessons } from "../sources/lessons.ts";
import { judgeSetup } from "../ladder/judge.ts";
import { unknownUsage, type AgentEnding } from "../ports/agent.ts";
import type { Change, Watch } from "../ports/runner.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { attemptRequestId, variablesOf } from "../ports/request-ids.ts";
import { RunStop, setupStop } from "../machines/stop.ts";
import type { Ticket } from "../limits/host-slots.ts";
import { tagFor } from "../sources/goal.ts";
import type { Work } from "../machines/task-events.ts";
import { describeRefusals } from "../machines/refusals.ts";
import { readReport } from "../prompt/tag.ts";
import type { Task } from "../machines/task.ts";
import { clip } from "../text.ts";
import { workplaceOf } from "../tip/from-nothing.ts";
import {
  agentAtHand,
  allowanceFor,
  announceFallback,
  recordCall,
  stopAfter,
} from "../limits/agent-calls.ts";
import { batchFor, keepSession } from "./batches.ts";
import { promptFor } from "./briefing.ts";
import { standInsFor } from "./stand-ins.ts";

/** Stores the start of an attempt, and gives the task as it is then. */
export function beginAttempt(run: ActiveRun, task: Task, start: string): Task {
  const { context } = task.snapshot;
  const choices = run.settings.agentsFor("work", task.spec, context.charged);
  const agent = agentAtHand(run, choices).agent ?? choices[0];
  announceFallback(run, task.id, agent, choices);
  const attempt = Math.max(context.attempt, run.lastKeptAttempt(task.id)) + 1;
  run.record.send(task.id, { type: "attempt.started", attempt, start, agent: labelOf(agent) });
  return run.record.task(task.id) ?? task;
}

/** Has an agent make an attempt, and tells the task what came of it. */
export async function work(
  run: ActiveRun,
  task: Task,
  start: string,
  watch: Watch,
  ticket?: Ticket,
): Promise<void> {
  const { record, settings } = run;
  const { attempt, charged, agent: label } = task.snapshot.context;
  // After a restart with other flags, the agent that was chosen may no longer be a choice.
  const choices = settings.agentsFor("work", task.spec, charged);
  const agent = choices.find((choice) => labelOf(choice) === label) ?? choices[0];
  const { prompt, promptFiles } = await promptFor(
    run,
    task,
    record.tasks,
    start,
    record.row.snapshot.context,
    await readLessons(run.home, record.id),
  );
  const request = {
    id: attemptRequestId(record.id, task.id, attempt),
    start,
    prompt,
    promptFiles,
    agent,
    allowance: allowanceFor(run),
    timeBoxMs: parseDuration(task.spec.timeBox ?? "") ?? settings.timeBoxMs,
    idleTimeoutMs: settings.idleTimeoutMs,
    bookkeeping: [...run.bookkeeping.paths, ...taskRecords(run)],
    standIns: await standInsFor(run, start),
    fix: await run.tools.fix(start),
    ...(await workplaceOf(run, task, start)),
    variables: variablesOf(record.id, task),
    batch: batchFor(run, task, agent, prompt),
  };
  const onReport: Watch["onReport"] = (report) =>
    report.type === "placed"
      ? record.send(task.id, { type: "attempt.placed", attempt, worker: report.worker })
      : watch.onReport?.(report);
  const result = await run.runner.work(request, { ...watch, onReport }, ticket);

  if (result.kind === "continuing") return;
  if (result.kind === "setup-failed" || result.kind === "not-begun") {
    record.send(task.id, {
      type: "attempt.worked",
      attempt,
      usage: { ...unknownUsage, costEstimated: false },
      durationMs: 0,
      ...noWork,
    });
    if (result.kind === "not-begun") return;
    throw setupStop(judgeSetup(result));
  }
  const { change, uncaptured, leaks, ignored, refusals, lastActions, durationMs } = result;
  const ending = endingOf(result.ending, change);
  const report = readReport(result.message, prompt);
  record.write(() => {
    const call = { role: "work", round: 1, ending, usage: result.usage } as const;
    const usage = recordCall(run, task, { ...call, agent: label ?? labelOf(agent) });
    if (uncaptured) record.notice("warning", `${task.id}: ${uncaptured}`);
    if (ignored) record.notice("warning", `${task.id}: ${describeIgnored(ignored)}`);
    if (refusals) record.notice("warning", `${task.id}: ${describeRefusals(refusals)}`);
    keepSession(run, task, agent, result);
    record.send(task.id, {
      type: "attempt.worked",
      attempt,
      ending,
      change,
      uncaptured,
      leaks,
      ignored,
      refusals,
      lastActions,
      usage,
      durationMs,
      ...report,
      tag: tagFor(task.spec, report.tag),
    });
  });
  await run.checkout?.lookSoon();
  const stop = stopAfter(run, ending, choices);
  if (stop) throw new RunStop(stop);
}

/** Spec files in JSON are part of the plan, and a ticked step in one is no work. */
function taskRecords({ inputs }: ActiveRun): string[] {
  return inputs.attached.specs.flatMap(({ file }) => (file?.endsWith(".json") ? file : []));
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
