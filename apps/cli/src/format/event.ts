import type { LiveProgress, LoggedEvent, TaskStatus } from "@pawl/host";
import { shortCommit } from "./amount.ts";
import { block, bold, dim, firstLines, green, oneLine, red, yellow, type Line } from "./line.ts";
import { warningLines } from "./opening.ts";

type TaskLogged = Extract<LoggedEvent, { taskId: string }>;

/** What stays on the screen: landings, failures, notes and warnings. */
export function lastingLines(event: LoggedEvent, tasks: TaskStatus[]): Line[] {
  if (event.type === "notice") {
    return event.level === "warning" ? warningLines([event.message]) : block(event.message);
  }
  if (!("taskId" in event)) return [];
  const lines = taskLines(event, tasks);
  if (!event.blocked) return lines;
  return [
    ...lines,
    [yellow("! "), bold(event.taskId), ` is blocked: ${oneLine(event.blocked.message)}`],
  ];
}

/** What a terminal shows in its frame, and a pipe therefore needs as lines. */
export function passingLines(event: LoggedEvent, tasks: TaskStatus[]): Line[] {
  if (event.type !== "attempt.started") return [];
  return [["> ", bold(event.taskId), ` attempt ${event.attempt}: ${titleOf(event, tasks)}`]];
}

export function progressLines(progress: LiveProgress): Line[] {
  const say = (text: string): Line[] => [[`  ${progress.taskId ?? "base"} ${oneLine(text)}`]];
  switch (progress.type) {
    case "setup.started":
      return say(`setup: ${progress.command}`);
    case "rung.ended": {
      const seconds = (progress.durationMs / 1000).toFixed(1);
      return say(`${progress.rung}: ${progress.passed ? "green" : "red"} in ${seconds}s`);
    }
    case "agent.activity": {
      const { activity } = progress;
      return activity.kind === "tool" ? say(`${activity.tool} ${activity.detail}`) : [];
    }
    default:
      return [];
  }
}

const NOTE_INDENT = "  | ";

function taskLines(event: TaskLogged, tasks: TaskStatus[]): Line[] {
  const id = bold(event.taskId);
  switch (event.type) {
    // Every failure ends in a note, which opens with the reason.
    case "note.written":
      return [
        [red("✗ "), id, event.blocked ? " failed:" : " failed. The next attempt gets this note:"],
        ...firstLines(block(event.note, NOTE_INDENT), 24, NOTE_INDENT),
      ];
    case "candidate.landed":
      return [
        [
          green("✓ "),
          id,
          " landed as ",
          dim(shortCommit(event.commit)),
          `: ${titleOf(event, tasks)}`,
        ],
      ];
    case "task.skipped":
      return [["- ", id, event.by === "plan" ? " is no longer in the plan." : " is skipped."]];
    default:
      return [];
  }
}

function titleOf({ taskId }: TaskLogged, tasks: TaskStatus[]): string {
  return tasks.find((task) => task.id === taskId)?.title ?? "";
}
