export type Environment = Record<string, string | undefined>;

export interface Supervision {
  /** From `newMarker`. Store it before the start, and `reap` can find survivors after a crash. */
  marker: string;
  /** Both output streams are appended to it, up to a cap. */
  logFile: string;
  signal: AbortSignal;
  timeoutMs?: number;
  /** The longest silence on both output streams. */
  idleTimeoutMs?: number;
}

export type ProcessEnding =
  | { kind: "exited"; code: number }
  | { kind: "signalled"; signal: string }
  | { kind: "timed-out" }
  | { kind: "idle" }
  | { kind: "aborted" }
  | { kind: "not-started"; reason: string };
