import { oneLine } from "@pawl/process";
import type { Task } from "../machines/task.ts";
import { labelOf, type AgentChoice } from "../ports/agent.ts";
import type { BatchResult, WorkRequest } from "../ports/runner.ts";
import { writeResumedPrompt } from "../prompt/prompt.ts";
import type { AttemptParts } from "./parts.ts";

type Parts = Pick<AttemptParts, "record" | "settings" | "sessions">;

/** What an attempt asks about its session. Without `--batch` that is nothing. */
export function batchFor(
  { settings, sessions }: Parts,
  task: Task,
  agent: AgentChoice,
  prompt: string,
): WorkRequest["batch"] {
  if (settings.batch.tasks <= 1) return undefined;
  const last = sessions.take(task, agent);
  return {
    resume: last && { session: last.session, prompt: writeResumedPrompt(last.taskId, prompt) },
  };
}

/** Sets an attempt's session aside for a later task, and tells the user what stands in the way. */
export function keepSession(
  { record, sessions }: Parts,
  task: Task,
  agent: AgentChoice,
  { kept, notResumed }: BatchResult,
): void {
  if (notResumed !== undefined) {
    const what = "the session could not be resumed, so a fresh one took over. It costs no attempt.";
    record.notice("warning", `${task.id}: ${what}\n${oneLine(notResumed, 300)}`);
  }
  if (kept) {
    const { attempt } = task.snapshot.context;
    sessions.rest({ session: kept, agent, taskId: task.id, attempt });
  } else if (kept === null && sessions.markUnable(labelOf(agent))) {
    const who = agent.kind === "command" ? "An --agent-command" : labelOf(agent);
    record.notice(
      "info",
      `${who} cannot resume a session, so each task gets a fresh one despite --batch.`,
    );
  }
}
