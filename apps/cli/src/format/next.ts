import path from "node:path";
import { trackerQueryOf, type RunStatus, type TaskStatus } from "@pawl/host";
import { shellQuote } from "@pawl/process/text";
import { bold, cyan, type Line } from "./line.ts";
import type { ShownRun } from "./summary.ts";

/** How Pawl was called, so that a suggested command works from the same shell. */
export interface Typed {
  /** The command that starts Pawl, already quoted for the shell. */
  program: string;
  /** The working folder, after `-C` has been applied. */
  cwd: string;
  directory?: string;
  runId?: string;
  /** `run` found the plan itself, so a suggestion need not name it. */
  findsPlan?: boolean;
  /** Suggest `resume`, even where `run` would also work. */
  resumes?: boolean;
  /** A run does not keep these two. */
  noVerify?: boolean;
  maxIterations?: number;
}

export function nextLines(run: ShownRun, typed: Typed): Line[] {
  return suggestionLines(nextCommands(run, typed));
}

export function suggestionLines(commands: string[]): Line[] {
  if (commands.length === 0) return [];
  return [
    [],
    ...commands.map((each, index): Line => [bold(index === 0 ? "Next: " : "  or: "), cyan(each)]),
  ];
}

/** What to type next, the most useful first. */
export function nextCommands(run: ShownRun, typed: Typed): string[] {
  const blocked = run.tasks.find((task) => task.state === "blocked");
  const isMany = run.tasks.filter((task) => task.state === "blocked").length > 2;
  const byCause = isMany ? [pawl(typed, "failures")] : [];
  const unblock = blocked
    ? [...byCause, ...unblockCommands(blocked, typed), pawl(typed, "show", ...operand(blocked.id))]
    : [];

  const lastTry = run.reason === "goal-red" ? run.tasks.at(-1) : undefined;
  if (lastTry) return [pawl(typed, "show", lastTry.id), pawl(typed, "retry", lastTry.id)];

  switch (run.state) {
    case "complete":
      if (run.slices.length > 0 || run.shipProblem) return shipCommands(run, typed);
      if (!hasSomethingToMerge(run)) return [];
      return [
        pawl(typed, "merge"),
        ...(run.tasks.length >= 10 ? [pawl(typed, "ship", "--dry-run")] : []),
      ];
    case "blocked":
      return unblock;
    case "queued":
    case "running":
    case "waiting":
      return [pawl(typed, "logs", "-f"), ...unblock];
    default:
      return [continueCommand(run, typed), ...unblock];
  }
}

export function unblockCommands({ id, blocked, acceptable }: TaskStatus, typed: Typed): string[] {
  if (blocked === null) return [];
  const first =
    blocked.kind === "decision"
      ? `${pawl(typed, "answer", ...operand(id))} "…"`
      : pawl(typed, "retry", ...operand(id));
  const accept = acceptable
    ? [
        pawl(
          typed,
          "retry",
          ...(id.startsWith("-") ? ["--accept", ...operand(id)] : [id, "--accept"]),
        ),
      ]
    : [];
  const byHand = `${pawl(typed, "open", ...operand(id))}   # mend it by hand, then: ${pawl(typed, "done", ...operand(id))}`;
  return [first, ...accept, byHand, pawl(typed, "skip", ...operand(id))];
}

/** A command line with the global options that this one had. */
export function pawl(typed: Typed, ...words: string[]): string {
  const which = [...option("-C", typed.directory), ...option("--run", typed.runId)];
  return [typed.program, ...[...which, ...words].map((word) => shellQuote(word))].join(" ");
}

export function operand(word: string): string[] {
  return word.startsWith("-") ? ["--", word] : [word];
}

function shipCommands({ slices, tasks, shipProblem }: RunStatus, typed: Typed): string[] {
  const rejected = tasks.find(({ shipping }) => shipping === "rejected");
  const isOver = slices.every(({ state }) => state === "merged" || state === "closed");
  return [
    ...(isOver && !shipProblem ? [] : [pawl(typed, "ship", "--watch")]),
    ...(rejected
      ? [
          `${pawl(typed, "revise", ...operand(rejected.id))} "…"`,
          pawl(typed, "undo", "--skip", ...operand(rejected.id)),
        ]
      : []),
  ];
}

function hasSomethingToMerge(run: ShownRun): boolean {
  if (run.mergedInto) return false;
  return run.branch !== run.base && run.tasks.some((task) => task.commit !== null);
}

/** A run that a person has steered is resumed. Any other is started as it was before. */
function continueCommand(run: RunStatus, typed: Typed): string {
  const unkept = [
    ...option("-n", typed.maxIterations?.toString()),
    ...(typed.noVerify ? ["--no-verify"] : []),
  ];
  if (run.reason === "plan-replaced") {
    // That is a new run, which neither `resume` nor `--run` would start.
    return pawl({ ...typed, runId: undefined }, "run", planOperand(run, typed.cwd), ...unkept);
  }
  if (
    typed.resumes ||
    run.mode !== "plan" ||
    // Tasks that came over HTTP are in a file whose name the user does not know.
    (path.isAbsolute(run.plan) && path.basename(run.plan) === `${run.id}.json`) ||
    run.state !== "stopped" ||
    run.reason === "steered" ||
    run.reason === "planning"
  ) {
    return pawl(typed, "resume", ...unkept);
  }
  const isKnown = typed.findsPlan || typed.runId !== undefined;
  return pawl(typed, "run", ...(isKnown ? [] : [planOperand(run, typed.cwd)]), ...unkept);
}

function planOperand(run: RunStatus, cwd: string): string {
  if (path.isAbsolute(run.plan) || trackerQueryOf(run.plan)) return run.plan;
  const plan = path.relative(cwd, path.join(run.checkout, run.plan));
  return /^-|^\d+$/.test(plan) ? `./${plan}` : plan;
}

function option(flag: string, value: string | undefined): string[] {
  return value === undefined ? [] : [flag, value];
}
