import { describeIgnored } from "@pawl/contents";
import { entriesAt, readObject } from "@pawl/git";
import { parseDuration } from "@pawl/plan";
import { clip } from "@pawl/process";
import { kindOf } from "../kinds/kind-of.ts";
import { judgeSetup } from "../ladder/judge.ts";
import type { Ticket } from "../limits/host-slots.ts";
import { RunStop, setupStop } from "../machines/stop.ts";
import type { Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import { describeRefusals } from "../machines/work.ts";
import { labelOf, unknownUsage, type AgentEnding } from "../ports/agent.ts";
import { attemptRequestId, variablesOf } from "../ports/request-ids.ts";
import type { Change, Watch, WorkRequest } from "../ports/runner.ts";
import { readReport } from "../prompt/tag.ts";
import { batchFor, keepSession } from "./batches.ts";
import { promptFor } from "./briefing.ts";
import type { AttemptParts } from "./parts.ts";

type Parts = Omit<AttemptParts, "store" | "secrets">;

/** Has an agent make an attempt, and tells the task what came of it. */
export async function work(
  parts: Parts,
  task: Task,
  start: string,
  watch: Watch,
  ticket?: Ticket,
): Promise<void> {
  const { record, settings, calls, tools } = parts;
  const kind = kindOf(task.spec);
  const { attempt, charged, agent: label } = task.snapshot.context;
  // After a restart with other flags, the agent that was chosen may no longer be a choice.
  const choices = settings.agentsFor("work", task.spec, charged);
  const agent = choices.find((choice) => labelOf(choice) === label) ?? choices[0];
  const { prompt, promptFiles } = await promptFor(parts, record.look(), task, start);
  const workspace = await tools.workspace(start);
  const request = {
    id: attemptRequestId(record.id, task.id, attempt),
    start,
    prompt,
    promptFiles,
    agent,
    allowance: calls.allowance(),
    timeBoxMs: parseDuration(task.spec.timeBox ?? "") ?? settings.timeBoxMs,
    idleTimeoutMs: settings.idleTimeoutMs,
    bookkeeping: [...parts.bookkeeping.paths, ...taskRecords(parts)],
    standIns: await standInsFor(parts, start),
    fix: await tools.fix(start),
    workspace:
      kind.worktree === "from-nothing-without-setup" ? { ...workspace, setup: [] } : workspace,
    ...(kind.worktree !== "reused" && { fromNothing: true }),
    variables: variablesOf(record.id, task.id, attempt),
    batch: batchFor(parts, task, agent, prompt),
  };
  const onReport: Watch["onReport"] = (report) =>
    report.type === "placed"
      ? record.send(task.id, { type: "attempt.placed", attempt, worker: report.worker })
      : watch.onReport?.(report);
  const result = await parts.runner.work(request, { ...watch, onReport }, ticket);

  if (result.kind === "continuing") return;
  if (result.kind === "setup-failed" || result.kind === "not-begun") {
    const usage = { ...unknownUsage, costEstimated: false };
    record.send(task.id, { type: "attempt.worked", attempt, usage, durationMs: 0, ...noWork });
    if (result.kind === "not-begun") return;
    throw setupStop(judgeSetup(result));
  }
  const { change, uncaptured, leaks, ignored, refusals, lastActions, durationMs } = result;
  const ending = endingOf(result.ending, change);
  const report = readReport(result.message, prompt);
  const made = { ending, change, uncaptured, leaks, ignored, refusals, lastActions };
  record.write(() => {
    const call = { role: "work", round: 1, ending, usage: result.usage } as const;
    const usage = calls.enter(task, { ...call, agent: label ?? labelOf(agent) });
    if (uncaptured) record.notice("warning", `${task.id}: ${uncaptured}`);
    if (ignored) record.notice("warning", `${task.id}: ${describeIgnored(ignored)}`);
    if (refusals) record.notice("warning", `${task.id}: ${describeRefusals(refusals)}`);
    keepSession(parts, task, agent, result);
    const said = { ...report, tag: kind.readTag(report.tag) };
    record.send(task.id, { type: "attempt.worked", attempt, ...made, usage, durationMs, ...said });
  });
  await parts.checkout?.lookSoon();
  const stop = calls.stopAfter(ending, choices);
  if (stop) throw new RunStop(stop);
}

/** Spec files in JSON are part of the plan, and a ticked step in one is no work. */
function taskRecords({ inputs }: Parts): string[] {
  return inputs.files.attached.specs.flatMap(({ file }) => (file?.endsWith(".json") ? file : []));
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

/**
 * Gives the agent the bookkeeping that the rungs will see, so that a check tells both the same. That
 * is the plan as it stands now or, once a rung has objected, only what the base has committed.
 */
async function standInsFor(parts: Parts, start: string): Promise<WorkRequest["standIns"]> {
  const { git, bookkeeping, record, ladder, inputs } = parts;
  const { paths } = bookkeeping;
  const source = ladder.objectsToBookkeeping
    ? record.row.baseCommit
    : await inputs.treeWithPlan(start);
  if (source === null) return undefined;
  const [wanted, found] = [await entriesAt(git, source, paths), await entriesAt(git, start, paths)];
  const standIns: WorkRequest["standIns"] = {};
  for (const file of paths) {
    const entry = wanted.get(file);
    if (entry?.id === found.get(file)?.id) continue;
    standIns[file] = entry
      ? { mode: entry.mode, base64: (await readObject(git, entry.id)).toString("base64") }
      : null;
  }
  return standIns;
}
