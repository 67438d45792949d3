import { patchBetween } from "../git/commits.ts";
import { resolveCommit } from "../git/refs.ts";
import { writeNotePrompt } from "../prompt/prompt.ts";
import { saveCall } from "../store/calls.ts";
import type { Work } from "../task/events.ts";
import { repeatOf, type Failure } from "../task/failure.ts";
import { writeNote, type NoteFacts } from "../task/note.ts";
import { readReport } from "../task/tag.ts";
import type { Task } from "../task/task.ts";
import type { ActiveRun } from "./active-run.ts";
import { attemptRequestId, variablesOf } from "./request.ts";

const timeBoxMs = 2 * 60_000;

/** The engine always writes the facts. An agent may add a diagnosis, and may fail to. */
export async function leaveNote(
  run: ActiveRun,
  task: Task,
  work: Work,
  failure: Failure,
): Promise<void> {
  const { attempt, failedAs } = task.snapshot.context;
  const facts = { attempt, work, failure, repeats: repeatOf(failure, failedAs), diagnosis: null };
  // A conflict needs no explaining, and an agent that failed with nothing to show would fail again.
  const plain = failure.kind === "conflict" || (failure.kind === "agent" && work.change === null);
  const diagnosis =
    run.settings.notesBy(task.spec) === "agent" && !plain ? await diagnose(run, task, facts) : null;
  run.record.send(task.id, {
    type: "note.written",
    attempt,
    note: writeNote({ ...facts, diagnosis }),
    allowance: task.spec.attempts ?? run.settings.attempts,
  });
}

async function diagnose(run: ActiveRun, task: Task, facts: NoteFacts): Promise<string | null> {
  const { git, record, settings } = run;
  const { attempt, notes } = task.snapshot.context;
  const change = facts.work.change && (await resolveCommit(git, facts.work.change.commit));
  const diff = change
    ? (await patchBetween(git, `${change}^`, change)).toString("utf8", 0, 100_000)
    : "";
  // The failed agent's own account is what misled it, so the second opinion does without.
  const note = writeNote({ ...facts, work: { ...facts.work, summary: "" } });
  const prompt = writeNotePrompt(task.spec, note, notes, diff);
  const request = {
    id: attemptRequestId(record.id, task.id, attempt),
    role: "note" as const,
    commit: record.tip,
    prompt,
    agent: settings.agentFor(task.spec),
    timeBoxMs: Math.min(timeBoxMs, settings.timeBoxMs),
    idleTimeoutMs: settings.idleTimeoutMs,
    workspace: { ...(await run.tools.workspace(record.tip)), port: null },
    variables: variablesOf(record.id, task),
  };
  const { ending, message, usage } = await run.runner.consult(request, run.watch(task.id));
  record.write(() =>
    saveCall(run.store, {
      runId: record.id,
      taskId: task.id,
      attempt,
      role: "note",
      ...usage,
      at: run.clock(),
    }),
  );
  return (ending.kind === "finished" && readReport(message, prompt).summary) || null;
}
