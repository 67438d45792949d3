import { describeIgnored } from "@pawl/contents";
import { resolveCommit } from "@pawl/git";
import { parseDuration } from "@pawl/plan";
import { clip, oneLine } from "@pawl/process";
import { kindOf } from "../kinds/kind-of.ts";
import { judgeSetup } from "../ladder/judge.ts";
import type { Ticket } from "../limits/host-slots.ts";
import { missingCodemodStop, RunStop, setupStop } from "../machines/stop.ts";
import type { HandIn, TaskEvent, Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import { describeRefusals } from "../machines/work.ts";
import { labelOf, unknownUsage, type AgentEnding } from "../ports/agent.ts";
import { attemptRequestId, variablesOf } from "../ports/request-ids.ts";
import type { Change, Watch, WorkRequest, WorkResult } from "../ports/runner.ts";
import { readReport } from "../prompt/tag.ts";
import { saveLateFindings } from "../reports/late-findings.ts";
import { notWork } from "../sources/bookkeeping.ts";
import type { RunRecord } from "../store/record.ts";
import { keepCommit } from "../tip/keep.ts";
import { batchFor, keepSession } from "./batches.ts";
import { promptFor } from "./briefing.ts";
import type { AttemptParts } from "./parts.ts";
import { seedFor } from "./seed.ts";
import { standInsFor } from "./stand-ins.ts";

type Worked = Extract<WorkResult, { kind: "worked" }>;

/** Has an attempt made, and tells the task what came of it. */
export function work(
  parts: AttemptParts,
  task: Task,
  start: string,
  watch: Watch,
  ticket?: Ticket,
): Promise<void> {
  const { maker } = task.snapshot.context;
  if (maker?.by === "person") return takeHandIn(parts, task, maker.work);
  const call: Call = (request) => callRunner(parts, task, { start, ...request }, watch, ticket);
  return maker ? runCodemod(parts, task, maker.command, call) : callAgent(parts, task, start, call);
}

/** Null if there is nothing more to tell the task. */
type Call = (
  request: Pick<WorkRequest, "agent" | "prompt"> & Partial<WorkRequest>,
) => Promise<Worked | null>;

async function callAgent(
  parts: AttemptParts,
  task: Task,
  start: string,
  call: Call,
): Promise<void> {
  const { record, settings, calls } = parts;
  const { attempt, charged, agent: label } = task.snapshot.context;
  // After a restart with other flags, the agent that was chosen may no longer be a choice.
  const choices = settings.agentsFor("work", task.spec, charged);
  const agent = choices.find((choice) => labelOf(choice) === label) ?? choices[0];
  const seed = await seedFor(parts, task, start);
  const { prompt, promptFiles } = await promptFor(parts, record.look(), task, start, seed);
  const result = await call({
    agent,
    prompt,
    promptFiles,
    seed: seed?.commit,
    allowance: calls.allowance(),
    batch: batchFor(parts, task, agent, prompt),
  });
  if (result === null) return;

  const made = madeBy(result);
  const { ending, refusals } = made;
  const report = readReport(result.message, prompt);
  const said = { ...report, tag: kindOf(task.spec).readTag(report.tag) };
  // Ending in silence with nothing done does not say that unfinished work is whole.
  const isUnconfirmed =
    seed?.isWhole === false && result.isUntouched && result.message.trim() === "";
  const seeded = seed && { isSeeded: true, ...(isUnconfirmed && { isUnconfirmed }) };
  record.write(() => {
    const spent = { role: "work", round: 1, ending, usage: result.usage } as const;
    const usage = calls.enter(task, { ...spent, agent: label ?? labelOf(agent) });
    warnOfLosses(record, task, made);
    if (refusals) record.notice("warning", `${task.id}: ${describeRefusals(refusals)}`);
    keepSession(parts, task, agent, result);
    sendWork(parts, task, { type: "attempt.worked", attempt, ...made, usage, ...said, ...seeded });
  });
  await parts.checkout?.lookSoon();
  const stop = calls.stopAfter(ending, choices);
  if (stop) throw new RunStop(stop);
}

/** It runs as an agent command does, but calls no model, so nothing that it prints is a tag or a rate limit. */
async function runCodemod(
  parts: AttemptParts,
  task: Task,
  command: string,
  call: Call,
): Promise<void> {
  const { record, ladder } = parts;
  if (task.spec.codemod) ladder.announce(task.id, [task.spec.codemod]);
  const result = await call({ agent: { kind: "command", command }, prompt: "" });
  if (result === null) return;
  const made = madeBy(result);
  const { attempt } = task.snapshot.context;
  const ending =
    "reason" in made.ending
      ? { ...made.ending, reason: made.ending.reason.replace(/^The agent command/, "It") }
      : made.ending;
  record.write(() => {
    warnOfLosses(record, task, made);
    sendWork(parts, task, {
      ...withoutModel,
      attempt,
      ...made,
      ending,
      by: "codemod",
      summary: `Ran ${oneLine(command, 200)}`,
    });
  });
  if (ending.kind === "missing") throw missingCodemodStop(ending.reason);
}

/** Keeps a person's change under the attempt's ref, like any other. */
async function takeHandIn(
  { git, repository, record }: AttemptParts,
  task: Task,
  handed: HandIn["work"],
): Promise<void> {
  const { attempt } = task.snapshot.context;
  const kept = handed.change && (await resolveCommit(git, handed.change.commit));
  if (kept) await keepCommit(repository, attemptRequestId(record.id, task.id, attempt), kept);
  const tag = handed.change
    ? null
    : ({ kind: "no-change", text: "a person says that the tip has it." } as const);
  record.send(task.id, {
    ...withoutModel,
    attempt,
    ...handed,
    ending: { kind: "finished" },
    tag,
    by: "person",
  });
}

async function callRunner(
  parts: AttemptParts,
  task: Task,
  given: Parameters<Call>[0] & { start: string },
  watch: Watch,
  ticket?: Ticket,
): Promise<Worked | null> {
  const { record, settings, tools } = parts;
  const { attempt } = task.snapshot.context;
  const { start, seed = start } = given;
  const { worktree } = kindOf(task.spec);
  const workspace = await tools.workspace(seed);
  const request = {
    ...given,
    id: attemptRequestId(record.id, task.id, attempt),
    timeBoxMs: parseDuration(task.spec.timeBox ?? "") ?? settings.timeBoxMs,
    idleTimeoutMs: settings.idleTimeoutMs,
    bookkeeping: notWork(parts),
    standIns: await standInsFor(parts, start),
    fix: await tools.fix(start),
    workspace: worktree === "from-nothing-without-setup" ? { ...workspace, setup: [] } : workspace,
    ...(worktree !== "reused" && { fromNothing: true }),
    variables: variablesOf(record.id, task.id, attempt),
  };
  const onReport: Watch["onReport"] = (report) =>
    report.type === "placed"
      ? record.send(task.id, { type: "attempt.placed", attempt, worker: report.worker })
      : watch.onReport?.(report);
  const result = await parts.runner.work(request, { ...watch, onReport }, ticket);
  if (result.kind === "worked") return result;
  if (result.kind === "continuing") return null;
  record.send(task.id, { ...withoutModel, attempt });
  if (result.kind === "not-begun") return null;
  throw setupStop(judgeSetup(result));
}

function sendWork(
  { record, home }: AttemptParts,
  task: Task,
  event: Extract<TaskEvent, { type: "attempt.worked" }>,
): void {
  if (record.send(task.id, event) || !event.change) return;
  saveLateFindings(home.logs(attemptRequestId(record.id, task.id, event.attempt)), event);
}

function madeBy(
  result: Worked,
): Omit<Work, "tag" | "summary" | "learned"> & { durationMs: number } {
  const { change, uncaptured, leaks, ignored, refusals, lastActions, durationMs } = result;
  const ending = endingOf(result.ending, change);
  return { ending, change, uncaptured, leaks, ignored, refusals, lastActions, durationMs };
}

function warnOfLosses(
  record: RunRecord,
  { id }: Task,
  { uncaptured, ignored }: Pick<Work, "uncaptured" | "ignored">,
): void {
  if (uncaptured) record.notice("warning", `${id}: ${uncaptured}`);
  if (ignored) record.notice("warning", `${id}: ${describeIgnored(ignored)}`);
}

function endingOf(ending: AgentEnding, change: Change | null): AgentEnding {
  if (!("reason" in ending)) return ending;
  const reason = clip(ending.reason, 2000);
  // An agent that changed files did start, whatever its shell failed to find afterwards.
  return ending.kind === "missing" && change ? { kind: "failed", reason } : { ...ending, reason };
}

const withoutModel = {
  type: "attempt.worked",
  usage: { ...unknownUsage, costEstimated: false },
  durationMs: 0,
  ending: { kind: "interrupted" },
  change: null,
  tag: null,
  summary: "",
  learned: null,
  lastActions: [],
} satisfies Partial<TaskEvent>;
