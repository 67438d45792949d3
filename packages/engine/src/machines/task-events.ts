import type { IgnoredFile, Leak } from "@pawl/contents";
import type { AgentEnding, Refusal, Spend } from "../ports/agent.ts";
import type { Change } from "../ports/runner.ts";
import type { Rung } from "../ports/verifier.ts";
import type { Doubt, Experiments, Noted, Ruling } from "./experiments.ts";
import type { Failure } from "./failure.ts";

/** Everything that can happen to a task. These are stored, so fields may only be added. */
export type TaskEvent =
  /** Marked done in the plan (no commit), or found on the run branch. */
  | { type: "task.found-done"; commit: string | null }
  /** Its own checks are to run on the tip, before any work on it. */
  | { type: "probe.started"; start: string }
  /** The run was restarted first, so the tip or the settings may be different now. */
  | { type: "probe.dropped" }
  | { type: "task.probed"; failedBefore: boolean }
  | { type: "attempt.started"; attempt: number; start: string; agent: string; maker?: Maker }
  /** Its agent works on another machine. */
  | { type: "attempt.placed"; attempt: number; worker: string }
  | ({ type: "attempt.worked"; attempt: number; usage: Spend; durationMs: number } & Work)
  | { type: "candidate.built"; attempt: number; candidate: Candidate }
  /** The change fits the tip but not the candidate `behind`, so it waits for that one's fate. */
  | { type: "candidate.deferred"; attempt: number; behind: string }
  /** What it was built on has failed, or the branch has moved. */
  | { type: "candidate.outdated"; attempt: number }
  /** The ladder has been climbed. What that means is judged once its parent has landed. */
  | {
      type: "candidate.checked";
      attempt: number;
      commit: string;
      checks: Check[];
      red: Failure | null;
      review: boolean;
      experiments?: Experiments;
    }
  /** It passes if a judge approves of these. `about` is their digest. */
  | { type: "candidate.doubted"; attempt: number; about: string; doubts: Doubt[] }
  /** Null if the judge gave no verdict. */
  | { type: "change.judged"; attempt: number; ruling: Ruling | null }
  | { type: "candidate.failed"; attempt: number; checks: Check[]; failure: Failure }
  /** The intent to move the branch. */
  | { type: "candidate.passed"; attempt: number; checks: Check[]; flags: Flag[]; skipped: string[] }
  | { type: "change.approved"; attempt: number }
  | { type: "candidate.landed"; attempt: number; commit: string }
  | {
      type: "note.written";
      attempt: number;
      note: string;
      allowance: number;
      /** The task is skipped when its allowance is used up, and not blocked. */
      improves?: boolean;
      /** The next attempt is to go on from a failed one's files. */
      continues?: boolean;
    }
  /** Taken off the ladder by `cancel`. The change is kept. */
  | { type: "change.withdrawn" }
  | { type: "change.resubmitted" }
  /** The change is of no use any more: it was made for another wording of the task, or is gone. */
  | { type: "change.discarded" }
  /** The next attempt is fresh, unless it starts `from` an attempt's files or `continues` what a question stopped. */
  | { type: "task.retried"; advice: string | null; from?: number; continues?: boolean }
  /** A commit has taken its work off the branch. */
  | { type: "task.undone"; commit: string; advice: string; skip: boolean }
  /** The user's plan no longer has the done mark from before it was undone. */
  | { type: "mark.removed" }
  /** A change that the guard rejected is to go up the ladder after all: that of attempt `from`, or the latest. */
  | { type: "change.accepted"; advice: string | null; from?: number }
  | { type: "allowance.raised"; allowance: number }
  | { type: "task.skipped"; by: SkippedBy }
  /** A task that the plan had dropped or marked done is open in it again. */
  | { type: "task.restored" };

/** What makes an attempt in place of an agent. */
export type Maker =
  | { by: "codemod"; command: string }
  /** If a person's change fails, the task stands again as it did `before`. */
  | { by: "person"; work: HandIn["work"]; accept: boolean; before: Standing };

interface Standing {
  blocked: Blocked | null;
  skippedBy: SkippedBy | null;
}

/** A change that a person says is whole. With no change, the tip is checked for the task. */
export interface HandIn {
  start: string;
  work: Pick<Work, "change" | "leaks" | "ignored">;
  /** The guard only flags it. */
  accept?: boolean;
  /** The highest attempt among the task's refs. */
  lastKept: number;
}

export interface Blocked {
  kind: "needs-human" | "decision" | "exhausted";
  message: string;
}

/** How the agent says that its work has ended. */
export interface Tag {
  /** `complete` means nothing, but in a goal run it is taken as `goal-met`. */
  kind: "blocked" | "decide" | "no-change" | "complete" | "goal-met";
  text: string;
}

/** The last two end a goal run. */
export type SkippedBy = "user" | "plan" | "undo" | "goal-met" | "no-gain";

/** What one agent call came to. */
export interface Work {
  ending: AgentEnding;
  change: Change | null;
  /** Which of the work is not in the change, and where it is kept instead. */
  uncaptured?: string;
  /** Where the change holds a secret of the machine that made it. */
  leaks?: Leak[];
  refusals?: Refusal[];
  ignored?: IgnoredFile[];
  /** No agent made it, and no model is asked about it. */
  by?: Maker["by"];
  /** The session took over unfinished work, and ended with no edit and no word. */
  isUnconfirmed?: boolean;
  /** The session took over earlier work, which may have had conflict markers in it. */
  isSeeded?: boolean;
  tag: Tag | null;
  /** What the agent says that it did. */
  summary: string;
  learned: string | null;
  lastActions: string[];
}

/** The commit that would land. */
export interface Candidate {
  commit: string;
  parents: [string, ...string[]];
  /** What it has to pass. */
  rungs: Rung[];
  /** The names of the rungs that its files do not call for. */
  skipped: string[];
  /** What a person should see, whatever the experiments show. */
  flags: Flag[];
  /** What it does to tests and checks. Pawl 0.1.0 stored none. */
  findings?: Noted[];
  /** The guard's mode for it, which says what becomes of it if it runs fewer tests than its parent. */
  fewerTests: "reject" | "warn" | "off";
}

/** The verdict on one rung. */
export interface Check {
  rung: string;
  command: string;
  passed: boolean;
  flaky: boolean;
  tests: number | null;
  durationMs: number;
  /** A rung of the project's that looked only at a part of the commit. */
  narrowed?: boolean;
  /** It objects to the bookkeeping, and ran without that. */
  setAside?: boolean;
  /** Only a metric has this: the last line that it printed. */
  lastLine?: string;
  /** Who ran it, if not this host. */
  worker?: string;
}

/** Something about a landed task that a person should look at. */
export interface Flag {
  kind:
    | "unverified"
    | "no-change"
    | "flaky"
    | "narrowed"
    | "set-aside"
    | "already-passed"
    | "guard"
    | "ignored"
    | "suppression"
    | "removed-assertion"
    | "changed-expectation"
    | "unproven"
    | "stub"
    | "unchecked";
  message: string;
  /** Of a changed expectation: the file in which it stands. */
  file?: string;
}
