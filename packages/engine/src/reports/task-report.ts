import { existsSync } from "node:fs";
import { resolveCommit, type Git } from "@pawl/git";
import type { Home } from "../home.ts";
import { describeFailure, evidenceOf } from "../machines/failure.ts";
import type { LoggedEvent } from "../machines/run-events.ts";
import type { Task } from "../machines/task.ts";
import { readWork } from "../machines/work.ts";
import type { AgentEnding, Spend } from "../ports/agent.ts";
import { attemptRequestId, changeRef } from "../ports/request-ids.ts";
import { listEvents } from "../store/events.ts";
import { hasLiveOwner } from "../store/ownership.ts";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { diffOfCommit, safeToShow, type Diff } from "./diff.ts";
import { taskStatusOf, type TaskStatus } from "./status.ts";

export interface TaskReport extends TaskStatus {
  description: string;
  acceptanceCriteria: string[];
  advice: string[];
  history: AttemptReport[];
}

export interface AttemptReport {
  attempt: number;
  startedAt: string;
  /** `NAME[:MODEL]`, or `command`. */
  agent: string;
  /** Null is this host. */
  worker: string | null;
  /** Null while the agent works. */
  ending: AgentEnding | null;
  summary: string;
  usage: Spend | null;
  rungs: { name: string; passed: boolean; durationMs: number; worker?: string }[];
  failure: string | null;
  /** The commit in which its change landed, even if that has been undone since. */
  commit: string | null;
  /** The lines that say what broke. */
  diagnostics: string;
  note: string | null;
  /** Null if it changed nothing or has been collected. */
  ref: string | null;
  diff: Diff | null;
  /** A folder; null once it has been collected. */
  logs: string | null;
}

/** Everything that has happened to a task, attempt by attempt. */
export async function readTaskReport(
  home: Home,
  store: Store,
  git: Git,
  row: RunRow,
  task: Task,
  now: number,
): Promise<TaskReport> {
  const history = new Map<number, AttemptReport>();
  const events = listEvents(store, row.id, { taskId: task.id });
  // An accepted change climbs the ladder under the latest attempt's number, whichever made it.
  let accepted: number | undefined;
  for (const event of events) {
    if (event.type === "change.accepted") accepted = event.from;
    if (event.type === "attempt.started") accepted = undefined;
    if (!("attempt" in event)) continue;
    const attempt = accepted ?? event.attempt;
    const report = history.get(attempt) ?? (await started(home, git, event));
    // What has landed outlasts `pawl gc`.
    if (event.type === "candidate.landed" && report.diff === null) {
      report.diff = await diffIfKept(git, event.commit);
    }
    history.set(attempt, { ...report, ...toldBy(event) });
  }
  for (const report of history.values()) {
    const { attempt } = report;
    const logs = home.logs(attemptRequestId(row.id, task.id, attempt));
    report.diff &&= safeToShow(report.diff, { attempt, logs }, events);
  }
  const { description, acceptanceCriteria } = task.spec;
  const { advice } = task.snapshot.context;
  return {
    ...taskStatusOf(task, hasLiveOwner(row, now)),
    description,
    acceptanceCriteria,
    advice,
    history: [...history.values()],
  };
}

type AttemptEvent = Extract<LoggedEvent, { attempt: number }>;

async function started(
  home: Home,
  git: Git,
  { runId, taskId, attempt, at }: AttemptEvent,
): Promise<AttemptReport> {
  const id = attemptRequestId(runId, taskId, attempt);
  const diff = await diffIfKept(git, changeRef(id));
  return {
    attempt,
    startedAt: at,
    agent: "",
    worker: null,
    ending: null,
    summary: "",
    usage: null,
    rungs: [],
    failure: null,
    commit: null,
    diagnostics: "",
    note: null,
    ref: diff && changeRef(id),
    diff,
    logs: existsSync(home.logs(id)) ? home.logs(id) : null,
  };
}

async function diffIfKept(git: Git, name: string): Promise<Diff | null> {
  const commit = await resolveCommit(git, name);
  return commit === null ? null : diffOfCommit(git, commit);
}

function toldBy(event: AttemptEvent): Partial<AttemptReport> {
  const rungs = ("checks" in event ? event.checks : []).map(
    ({ rung, passed, durationMs, worker }) => ({
      name: rung,
      passed,
      durationMs,
      ...(worker !== undefined && { worker }),
    }),
  );
  switch (event.type) {
    case "attempt.started":
      return { agent: event.agent };
    case "attempt.placed":
      return { worker: event.worker };
    case "attempt.worked": {
      const reading = readWork(event);
      const failure = reading.kind === "failed" ? describeFailure(reading.failure) : null;
      return { ending: event.ending, summary: event.summary, usage: event.usage, failure };
    }
    case "candidate.passed":
      return { rungs, failure: null, diagnostics: "" };
    case "candidate.landed":
      return { commit: event.commit };
    case "candidate.failed":
      return {
        rungs,
        failure: describeFailure(event.failure),
        diagnostics: evidenceOf(event.failure).lines,
      };
    case "note.written":
      return { note: event.note };
    default:
      return {};
  }
}
