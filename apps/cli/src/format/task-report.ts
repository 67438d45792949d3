import { shownState, type AttemptReport, type TaskReport } from "@pawl/host";
import { counted, seconds, shortCommit, spend } from "./amount.ts";
import { block, bold, dim, green, indented, labelled, red, type Line } from "./line.ts";
import { patchLines } from "./patch.ts";
import { stateSpan } from "./status.ts";
import { paragraphs, taskAttention } from "./summary.ts";

/** One task and its whole history. What needs a person comes last, where the eye is. */
type ShownAttempt = Omit<AttemptReport, "diff"> & { diff: { patch: string } | null };

export function taskReportLines(
  task: Omit<TaskReport, "history"> & { history: ShownAttempt[] },
): Line[] {
  const facts = [
    ...(shownState(task) === "ticked" ? ["only marked done in the plan, and not verified"] : []),
    ...(task.commit === null ? [] : [shortCommit(task.commit)]),
    `${counted(task.attempts, "attempt")} charged`,
    ...(task.dependsOn.length > 0 ? [`after ${task.dependsOn.join(", ")}`] : []),
  ];
  return [
    [bold(task.id), `: ${task.title}`],
    [stateSpan(task), dim(` · ${facts.join(" · ")}`)],
    ...paragraphs([
      task.description === task.title ? [] : block(task.description),
      listLines("Acceptance criteria", task.acceptanceCriteria),
      listLines("Your answers and hints", task.advice),
      ...task.history.flatMap(attemptParagraphs),
      ...taskAttention([task]),
    ]),
  ];
}

function attemptParagraphs(attempt: ShownAttempt): Line[][] {
  const { ending, rungs, diff } = attempt;
  const started = attempt.startedAt.replace(/\.\d+/, "");
  const agent = attempt.agent && attempt.agent !== "command" ? [attempt.agent] : [];
  const worker = attempt.worker === null ? [] : [`on ${attempt.worker}`];
  const facts = [started, ...agent, ...worker, ...spend(attempt.usage ? [attempt.usage] : [])];
  const details = labelled([
    ["agent", [endingText(ending)]],
    ["said", textLines(attempt.summary)],
    [
      "ladder",
      rungs.map(({ name, passed, durationMs }) =>
        passed
          ? green(`✓ ${name} in ${seconds(durationMs)}`)
          : red(`✗ ${name} in ${seconds(durationMs)}`),
      ),
    ],
    // A note opens with the failure.
    attempt.note === null
      ? ["failure", textLines(attempt.failure)]
      : ["note", textLines(attempt.note)],
    ["change", textLines(attempt.ref)],
    ["logs", textLines(attempt.logs)],
  ]);
  return [
    [[bold(`Attempt ${attempt.attempt}`), dim(` · ${facts.join(" · ")}`)], ...details],
    diff && diff.patch.length > 0 ? indented(patchLines(diff.patch)) : [],
  ];
}

const ENDINGS: Record<NonNullable<AttemptReport["ending"]>["kind"], string> = {
  finished: "finished",
  failed: "failed",
  "time-box": "ran out of its time box",
  idle: "was silent for too long",
  interrupted: "was cut short",
  budget: "reached its spending limit",
  missing: "could not start",
  "sign-in": "could not sign in",
  "cannot-pay": "could not pay",
  "no-model": "could not have its model",
  "rate-limit": "was rate-limited",
  outage: "could not reach its service",
};

function endingText(ending: AttemptReport["ending"]): string {
  return ending === null ? "has not reported back" : ENDINGS[ending.kind];
}

function listLines(heading: string, items: string[]): Line[] {
  if (items.length === 0) return [];
  return [[bold(heading)], ...items.flatMap((item) => block(`- ${item}`, "  "))];
}

function textLines(text: string | null): string[] {
  return text?.trim() ? text.trim().split("\n") : [];
}
