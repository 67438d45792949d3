import type { PlanTask } from "@pawl/plan";
import type { Rung } from "../ports/verifier.ts";
import type { Check } from "../task/events.ts";
import { explainFailure, type Failure } from "../task/failure.ts";
import { gistOf } from "../task/note.ts";
import type { Tag } from "../task/tag.ts";
import type { TaskSpec } from "../task/task.ts";
import { clip, oneLine } from "../text.ts";
import type { Guidance } from "./guidance.ts";
import { lessonsBudget } from "./lessons.ts";
import noteTemplate from "./note.md?raw";
import reviewTemplate from "./review.md?raw";
import {
  describeGuidance,
  describeLadder,
  describeTask,
  longestProse,
  render,
} from "./sections.ts";
import template from "./work.md?raw";

export interface Briefing {
  task: TaskSpec;
  /** In a goal run with a metric: what a change has to beat. */
  target?: string;
  /** What the whole plan is about. */
  planContext: string;
  /** Oldest first, like `advice`, `steering` and `progress`. */
  notes: readonly string[];
  advice: readonly string[];
  steering: readonly string[];
  progress: readonly string[];
  rungs: readonly Rung[];
  alreadyRed: readonly Failure[];
  /** Under the ratchet: what fails already. */
  tolerated?: string;
  lessons?: string;
  /** Already cut to its budget. */
  guidance: readonly Guidance[];
  instructions: string;
  /** The files that Pawl keeps itself. */
  bookkeeping: readonly string[];
}

/** Every part has a budget, so a prompt grows neither with the plan nor with the run's age. */
export function writePrompt(briefing: Briefing): string {
  const { task, alreadyRed } = briefing;
  const view = {
    id: oneLine(task.id, 100),
    title: oneLine(task.title, 300),
    task: clip(describeTask(task), task.covers ? longestProse : 24_000),
    isGoal: task.improves,
    isWhole: task.covers !== undefined && !task.improves,
    isPart: task.covers === undefined,
    target: briefing.target,
    plan: oneLine(briefing.planContext, 1000),
    advice: latest(briefing.advice, 6000),
    notes: fitNotes(briefing.notes),
    steering: latest(briefing.steering, 8100),
    instructions: clip(briefing.instructions.trim(), 8000),
    guidance: describeGuidance(briefing.guidance),
    progress: latest(briefing.progress.slice(-5), 4000),
    lessons: clip(briefing.lessons?.trim() ?? "", lessonsBudget),
    tolerated: clip(briefing.tolerated ?? "", 4000),
    ladder: describeLadder(briefing.rungs),
    alreadyRed: clip(alreadyRed.map((failure) => explainFailure("", failure)).join("\n\n"), 4000),
    bookkeeping: briefing.bookkeeping.map((file) => `\`${file}\``).join(", "),
  };
  return render(template, view);
}

/** For the agent that explains a failure. It sees the task, the facts and the diff; never a transcript. */
export function writeNotePrompt(
  task: PlanTask,
  facts: string,
  notes: readonly string[],
  diff: string,
): string {
  const view = {
    title: oneLine(task.title, 300),
    task: clip(describeTask(task), 8000),
    facts: facts.replace(/^Do differently: .*\n?/m, ""),
    earlier: latest(notes.map(gistOf), 2000),
    diff: clip(diff, 30_000),
  };
  return render(noteTemplate, view);
}

export interface ReviewBriefing {
  task: TaskSpec;
  advice: readonly string[];
  checks: readonly Check[];
  diff: string;
  tag: Tag | null;
}

const oneStep = "The change is to be one sound step towards this goal. It need not reach it.\n\n";

/** The reviewer is not told what the author says of the change, so that it looks for itself. */
export function writeReviewPrompt({ task, advice, checks, diff, tag }: ReviewBriefing): string {
  const room = 100_000;
  return render(reviewTemplate, {
    title: oneLine(task.title, 300),
    task: (task.improves ? oneStep : "") + clip(describeTask(task), 24_000),
    advice: latest(advice, 6000),
    diff:
      diff.length > room ? `${clip(diff, room)}\n(Cut short here. Read the files.)` : diff.trim(),
    evidence: tag?.text ?? "",
    checks: checks.map(({ rung }) => rung).join(", "),
  });
}

/** The newest notes are whole. Older ones shrink to their gist before any is left out. */
function fitNotes(notes: readonly string[]): string {
  const budget = 8100;
  let fitted = [...notes];
  for (let old = 0; old < notes.length - 2 && fitted.join("\n\n").length > budget; old++) {
    fitted = fitted.with(old, gistOf(notes[old] ?? ""));
  }
  return latest(fitted, budget);
}

/** As many of the newest entries as fit. */
function latest(entries: readonly string[], budget: number): string {
  const kept: string[] = [];
  let left = budget;
  for (const entry of entries
    .map((text) => text.trim())
    .filter(Boolean)
    .reverse()) {
    if (entry.length > left && kept.length > 0) break;
    kept.unshift(clip(entry, left));
    left -= entry.length + 2;
  }
  return kept.join("\n\n");
}
