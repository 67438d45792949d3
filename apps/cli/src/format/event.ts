import type { LiveProgress, LoggedEvent, Synced, TakenBack, TaskStatus } from "@pawl/host";
import { shortList } from "@pawl/process";
import { oneLine } from "@pawl/process/text";
import { setupText } from "./activity.ts";
import { countdown, counted, seconds, shortCommit } from "./amount.ts";
import { block, bold, dim, firstLines, green, LINE_LIMIT, red, yellow, type Line } from "./line.ts";
import { warningLines } from "./opening.ts";
import { ASKED } from "./summary.ts";

/** A function, since a long plan's status is slow to get and few events show a title. */
type Titles = () => readonly Pick<TaskStatus, "id" | "title">[];
type TaskLogged = Extract<LoggedEvent, { taskId: string }>;

/** What stays on the screen: landings, failures, notes, steering and warnings. */
export function permanentLines(event: LoggedEvent, tasks: Titles): Line[] {
  if (event.type === "slice.changed") {
    const mark = event.slice.state === "blocked" ? yellow("! ") : "↑ ";
    return block(event.message).map((line, at) => [at === 0 ? mark : "  ", ...line]);
  }
  if (event.type === "notice" || !("taskId" in event)) return runLines(event);
  const lines = taskLines(event, tasks);
  if (!event.blocked) return lines;
  return [
    ...lines,
    [
      yellow("! "),
      bold(event.taskId),
      ` is blocked: ${oneLine(event.blocked.message, LINE_LIMIT)}`,
    ],
  ];
}

/** What the live view shows only for a while. Plain output prints it as lines instead. */
export function transientLines(event: LoggedEvent, tasks: Titles): Line[] {
  if (event.type === "run.waiting") return [[`${countdown(event, Date.parse(event.at))}.`]];
  if (event.type === "change.approved") return [[`  ${event.taskId} review: approved`]];
  if (event.type === "change.judged") {
    const verdict = event.ruling?.isApproved ? "approved" : "rejected";
    return [[`  ${event.taskId} judge: ${event.ruling ? verdict : "no verdict"}`]];
  }
  if (event.type !== "attempt.started") return [];
  const by = event.maker ? `, by a ${event.maker.by}` : "";
  return [["> ", bold(event.taskId), ` attempt ${event.attempt}${by}: ${titleOf(event, tasks)}`]];
}

export function progressLines(progress: LiveProgress, noTask: string): Line[] {
  const say = (text: string): Line[] => [
    [`  ${progress.taskId ?? noTask} ${oneLine(text, LINE_LIMIT)}`],
  ];
  switch (progress.type) {
    case "setup.started":
      return say(setupText(progress));
    case "turn.awaited":
      return say(`waits its turn for ${progress.what}`);
    case "worker.found":
      return say(`on the worker ${progress.worker}`);
    case "rung.ended": {
      const colour = progress.passed ? "green" : "red";
      // A metric is not called green, since that it ran does not mean that it improved.
      const outcome = progress.passed && progress.measures ? "measured" : colour;
      const isExpected = progress.rung === "task-before" && !progress.passed;
      const remark = isExpected ? ", as it should be before the change" : "";
      return say(`${progress.rung}: ${outcome} in ${seconds(progress.durationMs)}${remark}`);
    }
    case "agent.activity": {
      const { activity } = progress;
      return activity.kind === "tool" ? say(`${activity.tool} ${activity.detail}`) : [];
    }
    default:
      return [];
  }
}

export function syncedLines(synced: Synced): Line[] {
  switch (synced.result) {
    case "up-to-date":
      return [["The run branch has all of the base already."]];
    case "merged": {
      const adopted =
        synced.adopted > 0 ? `, with ${counted(synced.adopted, "failure")} of its own` : "";
      return [
        [green("✓ "), "The base is merged as ", dim(shortCommit(synced.commit)), `${adopted}.`],
      ];
    }
    case "task":
      return [["The merge needs an agent, and is task ", bold(synced.task), "."]];
    case "failed":
      return warningLines([`The base could not be merged: ${synced.message}`]);
  }
}

export function undoneLines(
  undone: Extract<LoggedEvent, { type: "run.undone" }> | TakenBack,
): Line[] {
  const id = bold(undone.undone);
  if (undone.result === "failed")
    return warningLines([`${undone.undone} could not be undone: ${undone.message}`]);
  const { dependents } = undone;
  const others = `These tasks depend on it, and stay on the branch: ${shortList(dependents, 20)}.`;
  return [
    undone.result === "task"
      ? ["Taking ", id, " back needs an agent, and is task ", bold(undone.task), "."]
      : [green("✓ "), id, " is taken back by ", dim(shortCommit(undone.commit)), "."],
    ...warningLines(dependents.length > 0 ? [others] : []),
  ];
}

const SKIPPED = {
  undo: " is skipped, since the task that it follows up is taken back.",
  user: " is skipped.",
  plan: " is no longer in the plan.",
  "goal-met": " is not needed: the agent says that the goal is met, and the ladder passes.",
  "no-gain": " brought no gain.",
};

const NOTE_INDENT = "  | ";

function runLines(event: Exclude<LoggedEvent, TaskLogged>): Line[] {
  switch (event.type) {
    case "notice":
      return event.level === "warning" ? warningLines([event.message]) : block(event.message);
    case "run.pause-asked":
      return [[yellow(ASKED.pause)]];
    case "run.cancel-asked":
      return [[yellow(ASKED.cancel)]];
    case "run.resumed":
      return [["The pause is called off."]];
    case "run.synced":
      return syncedLines(event);
    case "run.undone":
      return undoneLines(event);
    case "run.ratcheted":
      return [[`  ${counted(event.failures, "failure")} left`]];
    case "run.measured":
      return event.value === null ? [] : [[`  metric: ${event.value}`]];
    case "run.steered":
      return [["Later attempts are told:"], ...quoted(event.text)];
    default:
      return [];
  }
}

function quoted(text: string): Line[] {
  return firstLines(block(text, NOTE_INDENT), 24, NOTE_INDENT);
}

function taskLines(event: TaskLogged, tasks: Titles): Line[] {
  const id = bold(event.taskId);
  switch (event.type) {
    // Every failure ends in a note, which opens with the reason.
    case "note.written":
      return [
        [
          red("✗ "),
          id,
          event.blocked || event.state === "skipped"
            ? " failed:"
            : " failed. The next attempt gets this note:",
        ],
        ...quoted(event.note),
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
    case "task.retried":
      return [["+ ", id, " has a fresh allowance of attempts."], ...quoted(event.advice ?? "")];
    case "task.undone":
      return [["- ", id, ` is no longer on the branch, and is ${event.state}.`]];
    case "task.skipped":
      return [["- ", id, SKIPPED[event.by]]];
    default:
      return [];
  }
}

function titleOf({ taskId }: TaskLogged, tasks: Titles): string {
  return tasks().find((task) => task.id === taskId)?.title ?? "";
}
