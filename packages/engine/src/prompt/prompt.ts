import { oneLine, shortList } from "@pawl/process";
import type { Doubt } from "../machines/experiments.ts";
import { explainFailure, type Failure } from "../machines/failure.ts";
import type { Seed } from "../machines/task-context.ts";
import type { Check, Tag } from "../machines/task-events.ts";
import type { TaskSpec } from "../machines/task.ts";
import type { Prompt } from "../ports/runner.ts";
import type { Rung } from "../ports/verifier.ts";
import type { Guidance } from "../store/stored.ts";
import { describeDiff, type ShownFile } from "./diff.ts";
import { describeGuidance } from "./guidance.ts";
import judgeTemplate from "./judge.md?raw";
import { lessonsBudget } from "./lessons.ts";
import noteTemplate from "./note.md?raw";
import { gistOf } from "./note.ts";
import { Overflow } from "./overflow.ts";
import { describeProgress } from "./progress.ts";
import resumedTemplate from "./resumed.md?raw";
import reviewTemplate from "./review.md?raw";
import { describeLadder, partBudget, render } from "./sections.ts";
import template from "./work.md?raw";

/** What a kind of task has to say in a prompt. */
export interface PromptParts {
  /** Whether the task is a part of a plan, the whole of one, or a step towards a goal. */
  scope: "part" | "whole" | "goal";
  text: string;
  /** In a goal run with a metric: what a change has to beat. */
  target?: string;
}

/** What the plan, the user and the project ask of a task. Every agent that deals with it is told. */
export interface Instructions {
  task: TaskSpec;
  parts: PromptParts;
  /** What the whole plan is about. */
  planContext: string;
  /** The user's hints and answers. Oldest first, like every list here. */
  advice: readonly string[];
  steeringFile: string;
  steering: readonly string[];
  instructions: string;
  guidance: readonly Guidance[];
}

export interface Briefing extends Instructions {
  notes: readonly string[];
  /** The earlier work that is in the folder, on top of the commit `start`. */
  seed?: (Seed & { start: string; files: string[]; conflicts: string[]; summary: string }) | null;
  /** For a revision: what it follows up. */
  revised?: readonly ShownFile[];
  /** How similar tasks were done. */
  examples?: readonly { id: string; title: string; diff: string }[];
  /** The last entries of the progress log, and its path if one is kept. */
  progress: readonly string[];
  log: string | null;
  rungs: readonly Rung[];
  alreadyRed: readonly Failure[];
  /** Under the ratchet: what fails already. */
  tolerated?: string;
  lessons?: string;
  /** The files that Pawl keeps itself. */
  bookkeeping: readonly string[];
}

const seedReasons: Record<Seed["reason"], string> = {
  question: "which stopped to ask the user",
  "cut-short": "which was cut short through no fault of its own",
  failed: "which failed",
  asked: "which the user wants you to go on from",
  codemod: "in which a codemod did a part of the task",
};

/** Every part but the task has a budget, so a prompt grows neither with the plan nor with the run's age. */
export function writePrompt(briefing: Briefing): Prompt {
  const { task, parts, seed, revised = [], examples = [], lessons = "" } = briefing;
  const overflow = new Overflow();
  const alreadyRed = briefing.alreadyRed.map((failure) => explainFailure("", failure));
  const view = {
    ...describeInstructions(briefing, overflow),
    id: oneLine(task.id),
    isWhole: parts.scope === "whole",
    isPart: parts.scope === "part",
    target: parts.target,
    notes: fitNotes(briefing.notes, overflow),
    seed: seed && {
      what: seedReasons[seed.reason],
      attempt: seed.attempt,
      start: seed.start.slice(0, 12),
      files: oneLine(shortList(seed.files, 20), 2000),
      conflicts: oneLine(shortList(seed.conflicts, 20), 2000),
      said: seed.reason === "codemod" ? "" : oneLine(seed.summary, 600),
    },
    revised: revised.length > 0 && describeDiff(revised, 20_000, overflow),
    examples: examples
      .map(({ id, title, diff }) => `${oneLine(`${id}: ${title}`, 200)}\n\n${diff.trimEnd()}`)
      .join("\n\n"),
    progress: describeProgress(briefing.progress, task.dependsOn, lessons),
    log: briefing.log,
    lessons: overflow.start("lessons", lessons, lessonsBudget),
    tolerated: overflow.start("tolerated", briefing.tolerated ?? "", 4000),
    ladder: describeLadder(briefing.rungs, overflow),
    alreadyRed: overflow.start("already-failing", alreadyRed.join("\n\n"), 4000),
    bookkeeping: briefing.bookkeeping.map((file) => `\`${file}\``).join(", "),
  };
  return overflow.around(render(template, { ...view, folder: overflow.folder }));
}

export interface NoteBriefing extends Instructions {
  facts: string;
  notes: readonly string[];
  diff: readonly ShownFile[];
}

/** For the agent that explains a failure. It sees the facts and the diff; never a transcript. */
export function writeNotePrompt(briefing: NoteBriefing): Prompt {
  const overflow = new Overflow();
  const view = {
    ...describeInstructions(briefing, overflow),
    facts: briefing.facts.replace(/^Do differently: .*\n?/m, ""),
    earlier: overflow.latest("notes", briefing.notes.map(gistOf), 2000),
    diff: describeDiff(briefing.diff, 30_000, overflow),
  };
  return overflow.around(render(noteTemplate, { ...view, folder: overflow.folder }));
}

export interface ReviewBriefing extends Instructions {
  checks: readonly Check[];
  diff: readonly ShownFile[];
  tag: Tag | null;
}

/** The reviewer is not told what the author says of the change, so that it looks for itself. */
export function writeReviewPrompt(briefing: ReviewBriefing): Prompt {
  const overflow = new Overflow();
  const view = {
    ...describeInstructions(briefing, overflow),
    diff: describeDiff(briefing.diff, 100_000, overflow),
    evidence: briefing.tag?.text ?? "",
    checks: briefing.checks.map(({ rung }) => rung).join(", "),
  };
  return overflow.around(render(reviewTemplate, { ...view, folder: overflow.folder }));
}

export interface JudgeBriefing extends Instructions {
  doubts: readonly Doubt[];
  diff: readonly ShownFile[];
}

/** The judge sees the hunks that are in doubt and the old failures, and not the author's account. */
export function writeJudgePrompt({ doubts, diff, ...told }: JudgeBriefing): Prompt {
  const overflow = new Overflow();
  const isShown = ({ path }: ShownFile): boolean =>
    doubts.some(({ files }) => files.length === 0 || files.includes(path));
  const listed = doubts.map(({ message, failure }) => {
    const old = failure ? `\nOn the new code, the old version fails:\n${failure}` : "";
    return `- ${message}${old.replaceAll("\n", "\n  ")}`;
  });
  const others = diff.filter((file) => !isShown(file)).map(({ path }) => oneLine(path, 200));
  const view = {
    ...describeInstructions(told, overflow),
    doubts: overflow.start("doubts", listed.join("\n"), 10_000),
    diff: describeDiff(diff.filter(isShown), 30_000, overflow),
    others: shortList(others, 20),
  };
  return overflow.around(render(judgeTemplate, { ...view, folder: overflow.folder }));
}

function describeInstructions(given: Instructions, overflow: Overflow): object {
  const { task, parts } = given;
  const steering = [
    overflow.start("steering-file", given.steeringFile, partBudget),
    overflow.latest("steering", given.steering, partBudget),
  ];
  const said = {
    advice: overflow.latest("hints", given.advice, partBudget),
    steering: steering.filter(Boolean).join("\n\n"),
    instructions: overflow.start("instructions", given.instructions, partBudget),
    guidance: describeGuidance(given.guidance, overflow),
  };
  return {
    title: oneLine(task.title),
    task: parts.text,
    isGoal: parts.scope === "goal",
    plan: overflow.start("plan", given.planContext, partBudget),
    ...said,
    hasOrders: Object.values(said).some(Boolean),
  };
}

/** The newest notes are whole. Older ones shrink to their gist before any is left out. */
function fitNotes(notes: readonly string[], overflow: Overflow): string {
  const budget = 8100;
  const fitted = [...notes];
  const isOver = (): boolean => fitted.join("\n\n").length > budget;
  if (!isOver()) return fitted.join("\n\n");
  for (let old = 0; old < notes.length - 2 && isOver(); old++)
    fitted[old] = gistOf(notes[old] ?? "");
  while (isOver()) fitted.shift();
  const whole = overflow.file("notes", notes.join("\n\n"));
  return [`(The older notes are shortened here, and whole in ${whole}.)`, ...fitted].join("\n\n");
}

/** The whole prompt is given again, since the program may have summarised the first one away. */
export function writeResumedPrompt(lastTaskId: string, prompt: string): string {
  return render(resumedTemplate, { last: oneLine(lastTaskId, 100), prompt: prompt.trimEnd() });
}
