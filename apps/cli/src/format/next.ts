import path from "node:path";
import type { RunStatus } from "@pawl/host";
import { shellQuote } from "@pawl/process/text";
import { bold, cyan, type Line } from "./line.ts";

/** How Pawl was called, so that a suggested command works from the same shell. */
export interface Typed {
  /** Ready for the shell. */
  program: string;
  /** After `-C`. */
  cwd: string;
  directory?: string;
  runId?: string;
  /** `run` came to this plan without being told. */
  findsPlan?: boolean;
  /** A run does not keep these two. */
  noVerify?: boolean;
  maxIterations?: number;
}

export function nextLines(run: RunStatus, typed: Typed): Line[] {
  const commands = nextCommands(run, typed);
  if (commands.length === 0) return [];
  return [
    [],
    ...commands.map((each, index): Line => [bold(index === 0 ? "Next: " : "  or: "), cyan(each)]),
  ];
}

/** What to type next, the most useful first. */
export function nextCommands(run: RunStatus, typed: Typed): string[] {
  const pawl = (...words: string[]): string => {
    const which = [...option("-C", typed.directory), ...option("--run", typed.runId)];
    return command(typed.program, [...which, ...words]);
  };
  const blocked = run.tasks.find((task) => task.state === "blocked");
  const look = blocked ? [pawl("logs", ...operand(blocked.id))] : [];

  switch (run.state) {
    case "complete":
      return hasSomethingToMerge(run) ? [merge(run, typed)] : [];
    case "blocked":
      return look;
    case "queued":
    case "running":
      return [pawl("logs", "-f")];
    default:
      return [pawl("run", ...resumeWords(run, typed)), ...look];
  }
}

function hasSomethingToMerge(run: RunStatus): boolean {
  return run.branch !== run.base && run.tasks.some((task) => task.commit !== null);
}

function merge(run: RunStatus, typed: Typed): string {
  // `--run` can name a run of another project.
  const isInside = !path.relative(run.project, typed.cwd).startsWith("..");
  return command("git", [
    ...option("-C", isInside ? typed.directory : run.project),
    "merge",
    run.branch,
  ]);
}

function resumeWords(run: RunStatus, typed: Typed): string[] {
  return [
    ...(typed.findsPlan || typed.runId !== undefined ? [] : [planOperand(run, typed.cwd)]),
    ...option("-n", typed.maxIterations?.toString()),
    ...(typed.noVerify ? ["--no-verify"] : []),
  ];
}

function planOperand(run: RunStatus, cwd: string): string {
  if (path.isAbsolute(run.plan)) return run.plan;
  const plan = path.relative(cwd, path.join(run.project, run.plan));
  return /^-|^\d+$/.test(plan) ? `./${plan}` : plan;
}

function operand(word: string): string[] {
  return word.startsWith("-") ? ["--", word] : [word];
}

function option(flag: string, value: string | undefined): string[] {
  return value === undefined ? [] : [flag, value];
}

function command(program: string, words: string[]): string {
  return [program, ...words.map((word) => shellQuote(word))].join(" ");
}
