import type { SandboxPolicy } from "./sandbox/policy.ts";

export type Environment = Record<string, string | undefined>;

export interface Supervision {
  /** From `newMarker`. Store it before the start, and `reap` can find survivors after a crash. */
  marker: string;
  /** Both output streams are appended to it, up to a cap. */
  logFile: string;
  signal: AbortSignal;
  timeoutMs?: number;
  /** How long both output streams may be silent before the command is ended. */
  idleTimeoutMs?: number;
  /** Values that are masked in the log. Lines and tails stay raw, since callers parse them. */
  secrets?: readonly string[];
  /** With this, the command runs inside a sandbox or not at all. */
  sandbox?: SandboxPolicy;
}

export type ProcessEnding =
  | { kind: "exited"; code: number }
  | { kind: "signalled"; signal: string }
  | { kind: "timed-out" }
  | { kind: "idle" }
  | { kind: "aborted" }
  | { kind: "not-started"; reason: string };

export type OutputStream = "stdout" | "stderr";

export interface ProcessSpec {
  command: readonly [string, ...string[]];
  cwd: string;
  /** The whole environment. Only `PWD` and markers are added. */
  env: Environment;
  /** Written to stdin, which is closed either way. */
  input?: string;
  supervision: Supervision;
  /** Gets each line without its newline, cut at 4 MB. */
  onLine?: (line: string, stream: OutputStream) => void;
  /** A line of stdout for which this returns true is left out of the log. */
  isUnlogged?: (line: string) => boolean;
  /** While this returns true, the idle timeout does not end a silent command. */
  isBusy?: () => boolean;
}

export interface ProcessResult {
  ending: ProcessEnding;
  durationMs: number;
  /** The last 64 KB. */
  stdoutTail: string;
  stderrTail: string;
  /** Processes had to be ended: the command's own, or others that outlived it. */
  leftRunning?: true;
}
