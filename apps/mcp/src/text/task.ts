import { shownState, type AttemptReport, type TaskReport, type TaskStatus } from "@pawl/host";
import { oneLine } from "@pawl/process";
import { quoted } from "./quote.ts";

export function taskLine({ id, title }: { id: string; title: string }, state: string): string {
  return `- ${oneLine(id, 200)} [${state}] ${oneLine(title, 120)}`;
}

export function statusLine(task: TaskStatus): string {
  const flags = new Set(task.flags.map(({ kind }) => kind));
  const marks = [shownState(task), task.blocked?.kind ?? [], ...flags].flat();
  return taskLine(task, marks.join(", "));
}

export function reportLines(task: TaskReport): string[] {
  const { blocked, commit } = task;
  return [
    statusLine(task),
    ...(commit === null ? [] : [`Commit ${commit.slice(0, 12)}. Evidence: ${task.evidence}.`]),
    ...quoted(blocked?.kind === "decision" ? "Question" : "Blocked", blocked?.message ?? null),
    ...task.flags.flatMap(({ kind, message }) => quoted(`Flag ${kind}`, message)),
    ...task.history.toReversed().flatMap(attemptLines),
    ...task.advice.flatMap((text) => quoted("Advice", text)),
    ...quoted("Description", task.description),
    ...quoted("Acceptance criteria", task.acceptanceCriteria.join("\n")),
  ];
}

function attemptLines(attempt: AttemptReport): string[] {
  const rungs = attempt.rungs.map(({ name, passed }) => `${name} ${passed ? "passed" : "failed"}`);
  const checks = rungs.length > 0 ? `: ${rungs.join(", ")}` : "";
  return [
    oneLine(`Attempt ${attempt.attempt}, by ${attempt.agent}${checks}.`),
    ...quoted("The agent said", attempt.summary),
    // A note repeats the failure.
    ...(attempt.note === null
      ? [...quoted("Failure", attempt.failure), ...quoted("Diagnostics", attempt.diagnostics)]
      : quoted("Note", attempt.note)),
  ];
}
