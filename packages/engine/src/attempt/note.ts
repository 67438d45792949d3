import type { AgentChoice } from "../ports/agent.ts";
import type { Watch } from "../ports/runner.ts";
import { writeNotePrompt } from "../prompt/prompt.ts";
import type { ActiveRun } from "../run/active-run.ts";
import { isFairTry } from "../sources/goal-run.ts";
import type { Work } from "../machines/task-events.ts";
import { repeatOf, type Failure } from "../machines/failure.ts";
import { writeNote } from "../prompt/note.ts";
import { readReport } from "../prompt/tag.ts";
import type { Task } from "../machines/task.ts";
import { agentAtHand, budgetStop, consult } from "../limits/agent-calls.ts";
import { ordersFor } from "./briefing.ts";
import { findCollision } from "./collision.ts";
import { filesToShow } from "./patch.ts";

const longestMs = 2 * 60_000;

/** The engine always writes the facts. An agent may add a diagnosis, and may fail to. */
export async function leaveNote(
  run: ActiveRun,
  task: Task,
  work: Work,
  failure: Failure,
  watch: Watch,
): Promise<void> {
  const { record, settings } = run;
  const { attempt, failedAs, notes } = task.snapshot.context;
  const collision = await findCollision(run, task, failure, watch);
  if (watch.signal.aborted) return;
  const repeats = repeatOf(failure, failedAs);
  const facts = {
    attempt,
    work,
    failure,
    repeats,
    collision,
    diagnosis: null,
    improves: task.spec.improves,
  };
  const leave = (diagnosis: string | null): void =>
    void record.send(task.id, {
      type: "note.written",
      attempt,
      note: writeNote({ ...facts, diagnosis }),
      allowance: task.spec.attempts ?? settings.attempts,
      improves: task.spec.improves && isFairTry(run, work, failure),
    });
  const agent = needsNoDiagnosis(work, failure) ? null : diagnostician(run, task);
  if (agent === null) return leave(null);

  // The failed agent's own account is what misled it, so the second opinion does without.
  const note = writeNote({ ...facts, work: { ...work, summary: "" } });
  const { prompt, promptFiles } = writeNotePrompt({
    ...ordersFor(run, task, record.row.snapshot.context),
    facts: note,
    notes,
    diff: await filesToShow(run, work),
  });
  const timeBoxMs = Math.min(longestMs, settings.timeBoxMs);
  await consult(
    run,
    task,
    { role: "note", agent, commit: record.tip, prompt, promptFiles, timeBoxMs },
    watch,
    (said) =>
      leave((said.ending.kind === "finished" && readReport(said.message, prompt).summary) || null),
  );
}

/** A conflict, a review, a refusal or an unfit change explains itself, and an agent that failed with nothing to show would fail again. */
function needsNoDiagnosis({ change }: Work, { kind }: Failure): boolean {
  return (
    ["conflict", "review", "unfit", "refused"].includes(kind) ||
    (kind === "agent" && change === null)
  );
}

/** A diagnosis is worth neither a wait nor an overrun. */
function diagnostician(run: ActiveRun, { spec }: Task): AgentChoice | null {
  if (run.settings.notesBy(spec) !== "agent" || budgetStop(run) !== null) return null;
  return agentAtHand(run, run.settings.agentsFor("note", spec)).agent;
}
