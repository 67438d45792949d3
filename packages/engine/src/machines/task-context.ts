import type { Leak } from "@pawl/contents";
import type { Doubt, Experiments, Ruling } from "./experiments.ts";
import type { Failure } from "./failure.ts";
import type { Blocked, Candidate, Check, Flag, Maker, SkippedBy, Work } from "./task-events.ts";

export interface Rejection {
  attempt: number;
  start: string | null;
  work: Work;
}

/** An earlier attempt whose files the next one starts from. The tip stays the base of its change. */
export interface Seed {
  attempt: number;
  reason: "question" | "cut-short" | "failed" | "asked" | "codemod";
  /** The work has failed before, so `onFailure` does not continue it again. */
  hasFailed?: boolean;
}

export interface TaskContext {
  /** The latest attempt's number. It is never reused. */
  attempt: number;
  /** The attempts that count against the task. */
  charged: number;
  /** What `charged` was when the user last gave the task a fresh allowance. */
  chargedBeforeRetry: number;
  /** The commit that its latest attempt started from, and so the base of any change that it keeps. */
  start: string | null;
  /** The commit of its latest probe. */
  probedOn?: string;
  /** The label of the latest attempt's agent. */
  agent: string | null;
  /** Where that agent works, if not on this host. */
  worker?: string;
  /** What makes the latest attempt in place of an agent. */
  maker?: Maker;
  /** What the next attempt starts from, or the one that is under way. */
  seed?: Seed;
  /** The codemod that did not land, and the attempt that keeps its change. */
  codemod?: { command: string; output: number | null };
  /** The secrets that were found in its attempts' changes, which a later attempt may start from. */
  leaked?: { commit: string; leaks: Leak[] }[];
  /** The commit that last took the task's work off the branch. */
  undoneBy?: string;
  /** It has been undone since the user's plan got its done mark, so that mark says nothing. */
  hasStaleMark?: boolean;
  /** The latest attempt's work, until that attempt has failed. */
  work: Work | null;
  candidate: Candidate | null;
  /** What the ladder found wrong with the candidate. It may yet turn out to be its parent's fault. */
  red: Failure | null;
  /** The candidate of another task that the change does not fit. */
  behind: string | null;
  failure: Failure | null;
  /** The parent of its last candidate, once that is off the train. */
  triedOn: string | null;
  /** Text conflicts since the last fresh allowance, and the files of the latest. */
  conflicts: number;
  contested: string[];
  /** A sentence and a note for each failed attempt. */
  failures: string[];
  notes: string[];
  /** The last attempt that failed in each way, by the failure's signature. */
  failedAs: Record<string, number>;
  /** The changes that the guard has rejected and the user may still accept. Read them with `rejectionsOf`. */
  rejections?: Rejection[];
  /** Pawl 0.1.0 stored only the last attempt's. */
  rejected?: Work | null;
  /** What they showed of its latest candidate. */
  experiments?: Experiments;
  /** What a judge has been asked about `work`, and once it has answered, what it said. */
  hearing?: { about: string; doubts: Doubt[]; ruling?: Ruling | null };
  /** The user has accepted `work`, so the guard only flags it. */
  accepted: boolean;
  /** A reviewer has approved `work`. */
  approved: boolean;
  /** Whether its own checks failed before any work on it; null until they have been tried. */
  failedBefore: boolean | null;
  /** The user's answers and hints. */
  advice: string[];
  blocked: Blocked | null;
  /** Of the candidate that passed: what a person should look at, its rungs, and those that it skipped. */
  flags: Flag[];
  checks: Check[];
  skipped: string[];
  commit: string | null;
  skippedBy: SkippedBy | null;
}

export const freshContext: TaskContext = {
  attempt: 0,
  charged: 0,
  chargedBeforeRetry: 0,
  start: null,
  agent: null,
  work: null,
  candidate: null,
  red: null,
  behind: null,
  failure: null,
  triedOn: null,
  conflicts: 0,
  contested: [],
  failures: [],
  notes: [],
  failedAs: {},
  accepted: false,
  approved: false,
  failedBefore: null,
  advice: [],
  blocked: null,
  flags: [],
  checks: [],
  skipped: [],
  commit: null,
  skippedBy: null,
};

export function rejectionsOf({ rejections, rejected, attempt, start }: TaskContext): Rejection[] {
  return rejections ?? (rejected ? [{ attempt, start, work: rejected }] : []);
}

/** What was red before a task's change and is green after it. */
export type Evidence = "own-check" | "new-tests" | "none";

export function evidenceFor({ commit, work, failedBefore, experiments }: TaskContext): Evidence {
  if (commit === null || !work?.change) return "none";
  if (failedBefore) return "own-check";
  return experiments?.newTests === "red" ? "new-tests" : "none";
}
