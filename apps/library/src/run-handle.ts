import type {
  Failures,
  HandedIn,
  Merged,
  PullRequest,
  Run,
  RunEvent,
  ShipOptions,
  Shipped,
  Synced,
  Task,
  Undone,
} from "@pawl/http/client";
import type { Config } from "./config.ts";

/** A run, whichever process carries it out. A command resolves once it has taken effect. */
export interface RunHandle {
  readonly id: string;
  status(): Promise<Run>;
  /** From the first or after an id, each once and in order, until the run is at rest. */
  events(options?: { after?: number; signal?: AbortSignal }): AsyncIterable<RunEvent>;
  /** Of the whole branch, or of one task. */
  diff(task?: string): Promise<string>;
  pause(): Promise<Run>;
  cancel(): Promise<Run>;
  /** Adds the text to every later prompt. */
  steer(text: string): Promise<Run>;
  /** After `answer`, `retry` or `skip`, a run that is at rest goes on with `resume`. */
  answer(task: string, text: string): Promise<Run>;
  retry(task: string, how?: { text?: string; accept?: boolean; from?: number }): Promise<Run>;
  skip(task: string): Promise<Run>;
  /** The blocked tasks, grouped by cause. */
  failures(): Promise<Failures>;
  /** Retries one of those groups, or every blocked task. */
  retryMany(how: ({ group: string } | { all: true }) & { text?: string }): Promise<Run>;
  add(text: string): Promise<Task>;
  /** Adds a follow-up to a task that has landed. */
  revise(task: string, text: string): Promise<Task>;
  /** Lands a verified revert of a task, and reopens or skips it. `text` says why. */
  undo(task: string, how?: { text?: string; skip?: boolean }): Promise<Undone>;
  /** Gives a ready folder that holds the tip and the kept change. */
  open(
    task: string,
    how?: { from?: number },
  ): Promise<{ folder: string; attempt: number | null; wasOpen: boolean; warnings: string[] }>;
  /** Verifies and lands that folder, else an attempt's change, else checks the tip for the task. */
  done(task: string, how?: { from?: number; accept?: boolean }): Promise<HandedIn>;
  /**
   * Carries it on in this process, or calls off its pause if this host has it. It keeps its
   * earlier options, except `maxIterations` and `maxDuration`.
   */
  resume(options?: Config): Promise<StartedRun>;
  /** Brings the base into the run branch. */
  sync(): Promise<Synced>;
  /** Brings the run branch into the current branch of the run's checkout. */
  merge(): Promise<Merged>;
  pullRequest(how?: { draft?: boolean }): Promise<PullRequest>;
  /** One pass of sending landed tasks out as small pull requests, or with `watch` as many as it takes. */
  ship(how?: ShipOptions & { watch?: boolean; signal?: AbortSignal }): Promise<Shipped>;
}

/** A run that this process carries out. */
export interface StartedRun extends RunHandle {
  /** What `pawl run` would have warned of. */
  readonly warnings: string[];
  /** A run that fails, is blocked or is interrupted resolves it too. */
  readonly finished: Promise<Outcome>;
}

export interface Outcome {
  result:
    | "complete"
    | "stopped"
    | "blocked"
    | "decision"
    | "cannot-work"
    | "sign-in"
    | "interrupted";
  status: Run;
}
