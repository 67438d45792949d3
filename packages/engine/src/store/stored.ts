import type { RungFailure } from "../machines/failure.ts";
import type { Cause, RedPart } from "../ports/verifier.ts";

// The shapes of the JSON columns. They are stored, so fields may only be added.

/** What a run makes of its file: a list of tasks, a goal to approach, or work for one session. */
export type RunMode = "plan" | "goal" | "oneshot";

/** The files that belong to a plan besides its own, as they were when it was read. */
export interface Attachments {
  specs: SpecFile[];
  /** The text of the order that is kept beside the plan. */
  order: string | null;
  /** The one that is current, in a Task Master project. */
  tag: string | null;
}

export interface SpecFile {
  /** As the plan has it. */
  name: string;
  /** Relative to the checkout. Both are null if there is no such file. */
  file: string | null;
  base64: string | null;
}

/** One of the project's files that tell an agent how to work in it. */
export interface Guidance {
  path: string;
  /** Null if it is too large to send. Git tracks it then, so the worktree has it. */
  text: string | null;
}

/** What the server is to know about a run besides its flags. */
export interface Handover {
  /** `ship` was on when it was last queued or started. */
  ships?: boolean;
  /** The tip at which the server's last pass found nothing more to come. */
  shippedTip?: string | null;
  /** The flags that a run does not keep. They hold until it is handed over again. */
  maxIterations?: number;
  maxDuration?: string;
  noVerify?: boolean;
  scope?: Scope | null;
  /** Set until it has been split into tasks. */
  spec?: string;
  /** Where its branch is to be put, until it has first started. */
  cut?: Cut | null;
}

/** The only tasks that an invocation may start. */
export interface Scope {
  tasks: string[];
  isSample: boolean;
}

/** Where the run branch is to be put, and the base that it then has. */
export interface Cut {
  commit: string;
  base: string;
  baseCommit: string;
}

/** Where news goes. */
export type Hook = { url: string; format: "json" | "slack" } | { command: string; cwd: string };

/** How the project's rungs stand on one commit, by their commands. */
export type Tally = Record<string, Standing>;

export interface Standing {
  rung: string;
  /** Empty if it is green. Null if it is red and does not say why, or did not run to its end. */
  failures: Cause[] | null;
  tests: number | null;
  /** Whether the rung narrows itself to a change, and whether it was given one. */
  isNarrowed: boolean;
  isPartial: boolean;
  /** If it is red: each half of `a && b`, or else the whole. Pawl 0.1.0 stored none. */
  parts?: PartStanding[];
}

/** Its failures are those of the rung's that name it as their `part`. */
export interface PartStanding {
  command: string;
  /** If it is red and does not say why, or did not run to its end: what it did say. */
  unread?: Pick<RedPart, "ending" | "excerpt">;
  otherLines?: string[];
  counted?: number;
}

/** What a climb under the ratchet found: how each rung stands, and how the red ones failed. */
export interface RungResults {
  tally: Tally;
  reds: RungFailure[];
}

/** What a canary has shown of the tests of one toolchain. */
export type Sight =
  /** They fail when its sources are broken. */
  | { kind: "sees" }
  /** They do not, and nothing is wrong with the ladder: there are no tests yet, say. */
  | { kind: "unchecked"; why: string }
  /** They do not, because they cannot fail or they run another copy of the code. */
  | { kind: "blind"; why: string; cure: string };

/** An agent that is not to be called before `until`, in epoch milliseconds. */
export interface Wait {
  agent: string;
  reason: "rate-limit" | "outage";
  message: string;
  until: number;
  /** How many waits in a row it has had. */
  strikes: number;
}
