import type { IgnoredFile, Leak } from "@pawl/contents";
import {
  interruptedCall,
  type Activity,
  type AgentChoice,
  type AgentResult,
  type Allowance,
  type Session,
} from "./agent.ts";
import type { CommandFacts, Rung, SetupStep } from "./verifier.ts";

/**
 * Carries out attempts. It speaks in commits, never in folders, and every request is plain data,
 * so the engine cannot tell where the work happens.
 *
 * A failed agent or a red rung is an ordinary result. It throws a `PawlError` only when it has
 * nowhere to work.
 */
export interface Runner {
  /** Whether its work takes up the host's slots. */
  readonly usesThisHost: boolean;
  /**
   * Calls the agent at most once for an id. A repeated call gives the first one's result, or the
   * ending `interrupted` with whatever had been changed by then. A session that cannot be
   * resumed does not count as that call: a fresh one takes its place.
   */
  work(request: WorkRequest, watch: Watch): Promise<WorkResult>;
  /**
   * Climbs the rungs on exactly that commit, up to the first that does not exit with 0. The one
   * exception is a rung that objects to the bookkeeping. Only the watch's signal interrupts it.
   */
  check(request: CheckRequest, watch: Watch): Promise<CheckResult>;
  /** Asks an agent that may read a commit but change nothing. At most once for an id, role and round. */
  consult(request: ConsultRequest, watch: Watch): Promise<AgentResult>;
}

export interface Watch {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
  onReport?: (report: Report) => void;
  /** The run pauses or stops. Work that is still in a queue is then not to begin. */
  isWindingDown?: () => boolean;
}

/** What is worth storing about a call that is under way. The same may be reported again. */
export type Report =
  | { type: "placed"; worker: string }
  /** None of the run's calls can go on, or with null, it can again. */
  | { type: "held-up"; holdUp: HoldUp | null }
  | { type: "warning"; message: string };

export interface HoldUp {
  reason: "no-worker" | "no-temporal" | "no-server";
  message: string;
}

/** Shown live and never stored. */
export type Progress =
  /** `reason` says why a step that has run in this worktree runs again. */
  | { type: "setup.started"; command: string; reason?: string }
  | { type: "turn.awaited"; what: string }
  | { type: "worker.found"; worker: string }
  | { type: "agent.activity"; activity: Activity }
  | { type: "rung.started"; rung: string }
  | { type: "rung.ended"; rung: string; passed: boolean; durationMs: number; measures?: boolean };

/** What a worktree needs beyond the commit's files. */
export interface Workspace {
  setup: SetupStep[];
  /** Patterns, as in `.gitignore`, of caches that outlive an attempt. */
  keep: string[];
  /**
   * Files and folders. `from` is absolute; `to` is relative to the worktree. A link into the folder
   * `checkout` is led to the same place in the worktree.
   */
  copy: { from: string; to: string; checkout?: string }[];
  /** A port that its users take turns on. With null, each gets a free one. */
  port: number | null;
  /** Variables to pass on or to drop, besides the usual ones. A name may hold `*`. */
  env: { pass: string[]; drop: string[] };
  /** With null there is no sandbox. */
  sandbox: SandboxAllowances | null;
}

/** What the user lets through the sandbox, besides what it allows by itself. */
export interface SandboxAllowances {
  domains: string[];
  /** Paths: absolute, or starting with `~/`. */
  read: string[];
  write: string[];
}

interface Request {
  /** A relative path that is also a valid ref name. It names the logs and the change's ref. */
  id: string;
  workspace: Workspace;
  /** Added to the environment of everything that is started. */
  variables: Record<string, string>;
  /** Pawl's own files. Setup may not fail because of them, and they are no input of a step unless its `when` says so. */
  bookkeeping?: string[];
}

/** In the worktree, since some agents can read nothing outside it. */
export const promptFolder = ".pawl-prompt";

/** A part of a prompt that is too long for it. */
export interface PromptFile {
  /** Relative to the worktree, and directly in `promptFolder`. */
  path: string;
  text: string;
}

export interface Prompt {
  prompt: string;
  /** The worktree has them while the agent runs. They are never part of a change. */
  promptFiles?: PromptFile[];
}

export interface AgentRequest extends Request, Prompt {
  agent: AgentChoice;
  timeBoxMs: number;
  idleTimeoutMs: number;
  allowance?: Allowance;
}

export interface ConsultRequest extends AgentRequest {
  role: "note" | "plan" | "review" | "judge";
  /** Counts from 1. The same question is put again in a new round. */
  round: number;
  commit: string;
}

export interface WorkRequest extends AgentRequest {
  start: string;
  /** A child of `start`, whose files the agent finds. Its change is still measured from `start`. */
  seed?: string;
  /** For a machine that lacks them: the refs of the task's last attempts, which its notes name. */
  earlier?: { name: string; id: string; target: string }[];
  /** Formatters, to run on the changed files. */
  fix: string[];
  /** The agent's edits to these paths are dropped. */
  bookkeeping: string[];
  /** What the agent finds at some of those paths in place of the start's files. Null is no file. */
  standIns?: Record<string, { mode: string; base64: string } | null>;
  /** As for a check. */
  fromNothing?: boolean;
  /** Asks for the session to be kept. With `resume`, that one goes on, and with its own prompt. */
  batch?: { resume: { session: KeptSession; prompt: string } | null };
}

/** For a folder in which a person works. It is always on this machine. */
export interface FolderRequest extends Request, Pick<WorkRequest, "start" | "seed"> {
  bookkeeping: string[];
}

export interface KeptSession extends Session {
  /** Where it was held. This means something only to the runner. */
  place: string;
  /** How many tasks it has worked on. */
  tasks: number;
}

export interface BatchResult {
  /** Null if the agent finished, but keeps no sessions. */
  kept?: KeptSession | null;
  /** What the agent said when it failed to resume. */
  notResumed?: string;
}

export type WorkResult =
  | ({
      kind: "worked";
      change: Change | null;
      /** Which of the work no commit can hold, and where it is kept instead. */
      uncaptured?: string;
      /** Where the change holds a secret of the machine that made it. */
      leaks?: Leak[];
      ignored?: IgnoredFile[];
      /** The agent wrote to none of the seed's files, and made no other. */
      isUntouched?: boolean;
      lastActions: string[];
      durationMs: number;
    } & Omit<AgentResult, "session"> &
      BatchResult)
  /** This process is ending, and the agent works on without it. The same call finds it again. */
  | { kind: "continuing" }
  /** The run paused or stopped while this waited for its turn, so no agent was called. */
  | { kind: "not-begun" }
  | SetupFailure;

/** An attempt that was cut off with nothing to show. */
export const interruptedWork = {
  kind: "worked",
  ...interruptedCall,
  change: null,
  lastActions: [],
  durationMs: 0,
} satisfies WorkResult;

export interface Change {
  /** A child of the start commit, kept under a ref. */
  commit: string;
  /** To be shown: a secret in a name is masked. */
  files: string[];
}

export interface CheckRequest extends Request {
  commit: string;
  /** What the rungs are told that the commit changes from. */
  parent: string;
  rungs: Rung[];
  /** Go on past a red rung, unless it has edited files. */
  everyRung?: boolean;
  /** In an empty folder, so with nothing that an earlier setup, agent or rung made. */
  fromNothing?: boolean;
  /**
   * The commit is broken on purpose. Setup then runs on its parent first, so that a step whose `when`
   * leaves out the broken files keeps nothing that it made of them.
   */
  isCanary?: boolean;
  /** Without it, the bookkeeping is never set aside. */
  objections?: Objections;
}

/** How the bookkeeping is kept from a rung: it is as the base has it, or it is not there at all. */
export type SetAside = "as-on-base" | "removed";

/** What it takes to tell a rung's objection to the bookkeeping from a failure. Rungs go by their commands. */
export interface Objections {
  base: string;
  /** The rungs that are known to object. */
  known: Record<string, SetAside>;
  /** The rungs that are new or were red before the change, and so may never have accepted the base's files. */
  unproven: string[];
  /** Marks of the tests that a rung is expected to fail. Null if it may be red in any way. */
  expected: Record<string, string[] | null>;
  /** The plan without Pawl's marks. A rung that passes with it is checking them, and does not object. */
  unmarked?: { file: string; base64: string }[];
}

export type CheckResult =
  | { kind: "checked"; facts: RungFacts[] }
  | { kind: "interrupted" }
  | SetupFailure;

export interface RungFacts extends CommandFacts {
  rung: Rung;
  /** How often it was run. The facts are those of the last time. */
  tries: number;
  /** Tracked files that the rung changed. */
  edited: string[];
  /** It ran with outputs of setup, or caches, that were made for another job. */
  reused?: boolean;
  /** It objects to the bookkeeping, so these facts are of the commit without that. */
  setAside?: SetAside;
  /** Who ran it, if not this host. */
  worker?: string;
}

export interface SetupFailure {
  kind: "setup-failed";
  command: string;
  facts: CommandFacts;
}
