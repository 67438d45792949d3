import { kindOf } from "../kinds/kind-of.ts";
import { repeatOf, type Failure } from "../machines/failure.ts";
import type { Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import type { AgentChoice } from "../ports/agent.ts";
import { attemptRequestId, changeRef } from "../ports/request-ids.ts";
import type { Watch } from "../ports/runner.ts";
import { writeNote } from "../prompt/note.ts";
import { writeNotePrompt } from "../prompt/prompt.ts";
import { readReport } from "../prompt/tag.ts";
import { instructionsFor } from "./briefing.ts";
import { findCollision } from "./collision.ts";
import { consult, type ConsultParts } from "./consult.ts";
import type { AttemptParts } from "./parts.ts";
import { filesToShow } from "./patch.ts";

type Parts = ConsultParts & Pick<AttemptParts, "git" | "inputs" | "ladder">;

const longestMs = 2 * 60_000;

/** The engine always writes the facts. An agent may add a diagnosis, and may fail to. */
export async function leaveNote(
  parts: Parts,
  task: Task,
  work: Work,
  failure: Failure,
  watch: Watch,
): Promise<void> {
  const { record, settings } = parts;
  const { attempt, failedAs, notes } = task.snapshot.context;
  const collision = await findCollision(parts, task, failure, watch);
  if (watch.signal.aborted) return;
  const repeats = repeatOf(failure, failedAs);
  const { advice, givesUp } = kindOf(task.spec).afterFailure(
    work,
    failure,
    record.row.snapshot.context,
  );
  const ref = work.change && changeRef(attemptRequestId(record.id, task.id, attempt));
  const facts = { attempt, work, failure, repeats, collision, ref, advice, diagnosis: null };
  const leave = (diagnosis: string | null): void =>
    void record.send(task.id, {
      type: "note.written",
      attempt,
      note: writeNote({ ...facts, diagnosis }),
      allowance: task.spec.attempts ?? settings.attempts,
      improves: givesUp,
      ...(settings.onFailure === "continue" && { continues: true }),
    });
  const agent = needsNoDiagnosis(work, failure) ? null : diagnostician(parts, task);
  if (agent === null) return leave(null);

  // The second agent is not shown the first one's summary, which might mislead it in the same way.
  const note = writeNote({ ...facts, work: { ...work, summary: "" } });
  const told = writeNotePrompt({
    ...instructionsFor(parts, record.row, task),
    facts: note,
    notes,
    diff: await filesToShow(parts, work),
  });
  const timeBoxMs = Math.min(longestMs, settings.timeBoxMs);
  const question = { role: "note", agent, commit: record.tip, ...told, timeBoxMs } as const;
  await consult(parts, task, question, watch, ({ ending, message }) =>
    leave((ending.kind === "finished" && readReport(message, told.prompt).summary) || null),
  );
}

/** A conflict, a review, a ruling, a refusal or an unfit change explains itself, and an agent that failed with nothing to show would fail again. */
function needsNoDiagnosis({ change, by }: Work, failure: Failure): boolean {
  const { kind } = failure;
  return (
    by !== undefined ||
    "byJudge" in failure ||
    ["conflict", "review", "unfit", "refused"].includes(kind) ||
    (kind === "agent" && change === null)
  );
}

/** Null if none can be called at once and within the budget, since the note can do without. */
function diagnostician({ settings, calls }: Parts, { spec }: Task): AgentChoice | null {
  if (settings.notesBy(spec) !== "agent" || calls.budgetStop() !== null) return null;
  return calls.available(settings.agentsFor("note", spec)).agent;
}
