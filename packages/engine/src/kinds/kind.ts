import type { Experiments, Ruling } from "../machines/experiments.ts";
import type { Failure } from "../machines/failure.ts";
import type { Undo } from "../machines/run-events.ts";
import type { RunContext } from "../machines/run-machine.ts";
import type { Candidate, Check, Flag, Tag, Work } from "../machines/task-events.ts";
import type { Task, TaskSpec } from "../machines/task.ts";
import type { Metric } from "../ports/settings.ts";
import type { IssueComment } from "../ports/tracker.ts";
import type { PromptParts } from "../prompt/prompt.ts";
import { describeTask } from "../prompt/sections.ts";
import type { RungResults, Tally } from "../store/stored.ts";

/** All that sets one kind of task apart from the others. `planned.ts` has the defaults. */
export interface TaskKind {
  /** False if Pawl adds it. No edit of the plan then drops it. */
  inPlan: boolean;
  /** While it waits, a red rung that it is to mend is not held against another task. */
  mendsTip: boolean;
  /** No other task is worked on or verified at the same time. */
  runsAlone: boolean;
  /** It faces every rung, whatever it changes, and no rung may narrow itself. */
  facesAllRungs: boolean;
  /** A ladder that stays red is to be expected, and is no reason to stop the run. */
  startsRed: boolean;
  /** The run's metric is one of its rungs. */
  measured: boolean;
  /** With anything but "reused", it is worked on and checked in an empty folder. */
  worktree: "reused" | "from-nothing" | "from-nothing-without-setup";
  /** Its start commit holds work, which lands even if the agent changes nothing. The guard judges only the rest. */
  startHoldsWork: boolean;
  /** The commit that its candidate has as a second parent. */
  otherParent: string | null;
  /** The run's codemod is tried on it. */
  takesCodemod: boolean;
  /** Its checks are another task's, so they pass before any work on it. */
  inheritsChecks: boolean;
  /** The landed task that it follows up. It is shown that task's diff, and is undone with it. */
  revises: string | null;
  /** What its commit takes back. */
  undoes: Undoing | null;
  /** How commits and pull requests name the issue that its merge closes. */
  closes: string | null;
  /** What the team has said of it. A new comment answers a task that is blocked. */
  comments: readonly IssueComment[];
  /** What its commit says besides the subject and the usual trailers, so that it can be rebuilt. */
  message(spec: TaskSpec): { body: string; trailers: Record<string, string> } | null;
  /** Its type in Conventional Commits. Null if only its title can tell. */
  commitType: string | null;
  /** The commit that an attempt starts from. */
  begin(tip: string, branch: Starts): Promise<string>;
  brief(spec: TaskSpec, target: string | undefined): PromptParts;
  /** What the agent's closing tag means for it. */
  readTag(tag: Tag | null): Tag | null;
  /** What its candidate has to pass, besides the gates that every task's does. */
  gates: readonly Gate[];
  afterFailure(work: Work, failure: Failure, run: RunContext): AfterFailure;
  /** For its commit and its status. */
  title(task: Task): string;
}

/** What a kind's file exports: how a task differs from a planned one, or null if it is another kind. */
export type KindReader<StoredFields = object> = (
  spec: TaskSpec & StoredFields,
) => Partial<TaskKind> | null;

/** `commits` are those of the task and its revisions, newest first. */
export type Undoing = Undo & { commits: string[] };

/** What a kind can make its start commit with. */
export interface Starts {
  /** The tip with another commit merged into it, and any conflicts marked in the files. */
  withMerged(tip: string, other: string): Promise<string>;
  /** The tip with these commits reverted, and any conflicts marked in the files. */
  withReverted(tip: string, commits: readonly string[]): Promise<string>;
}

export interface AfterFailure {
  /** In place of the note's usual advice. */
  advice?: string;
  /** If this was its last attempt, it is skipped and not blocked. */
  givesUp?: boolean;
}

/** Judges a checked candidate: it fails it, or lets it pass with what a person should look at. Pure. */
export type Gate = (checked: Checked, parent: ParentFacts) => Failure | Flag[];

/** A candidate whose ladder has been climbed, and the facts that were gathered about it. */
export interface Checked {
  task: Task;
  work: Work;
  candidate: Candidate;
  checks: Check[];
  /** How its rungs stand. Null without the ratchet. */
  results: RungResults | null;
  /** The commands of the rungs that narrow themselves, and cannot be made to check everything. */
  alwaysNarrowed: string[];
  /** The source files that it changes and that no detected rung covers. */
  uncovered: string[];
  experiments: Experiments;
  /** What the judge said of its doubts. Null if there is no judge, or it gave no verdict. */
  ruling: Ruling | null;
}

/** What is known of the commit that a candidate would land on. */
export interface ParentFacts {
  /** How many tests each rung ran, by its command. */
  tests: Readonly<Record<string, number>>;
  /** Under the ratchet: the failures that the candidate may have. */
  allowed: Tally;
  /** The run's metric, and the value to beat. */
  metric: (Metric & { best: number | null }) | null;
  /** All of the run's tasks, among them those that have landed. */
  tasks: readonly Task[];
  bookkeeping: readonly string[];
  /** One for each toolchain. Null unless the ladder is detected. */
  canary: readonly CanaryFact[] | null;
}

export interface CanaryFact {
  owns: (path: string) => boolean;
  /** Why its tests have not been seen to fail on broken sources. Null if they have. */
  problem: string | null;
}

/** A task of the user's plan. Every other kind says only how it differs from this one. */
export const planned: TaskKind = {
  inPlan: true,
  mendsTip: false,
  runsAlone: false,
  facesAllRungs: false,
  startsRed: false,
  measured: false,
  worktree: "reused",
  startHoldsWork: false,
  otherParent: null,
  takesCodemod: true,
  inheritsChecks: false,
  revises: null,
  undoes: null,
  closes: null,
  comments: [],
  message: () => null,
  commitType: null,
  begin: async (tip) => tip,
  brief: (spec) => ({ scope: "part", text: describeTask(spec) }),
  readTag: (tag) => tag,
  gates: [],
  afterFailure: () => ({}),
  title: ({ spec }) => spec.title,
};
