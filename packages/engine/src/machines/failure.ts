import { digest, type ProcessEnding } from "@pawl/process";
import { isCustomRung, type CommandFacts } from "../ports/verifier.ts";

/** Why an attempt was thrown away. */
export type Failure =
  | { kind: "agent"; reason: string }
  | { kind: "codemod"; reason: string }
  | { kind: "time-box" }
  | { kind: "idle" }
  | { kind: "no-change" }
  | { kind: "uncaptured"; reason: string }
  | { kind: "review"; reason: string }
  | { kind: "metric"; command: string; reason: string }
  | { kind: "conflict"; files: string[] }
  | { kind: "setup"; command: string; ending: ProcessEnding; excerpt: string }
  | RungFailure
  /** A sentence for each. What touches a protected file cannot be waived. */
  | { kind: "guard"; hits: string[]; waivable: boolean; details?: string; byJudge?: boolean }
  /** It holds what should not be committed. Any hits of the guard's come last. */
  | { kind: "unfit"; hits: string[]; waivable: boolean }
  /** The agent was not let write a file, so the change is only a part of its work. */
  | { kind: "refused"; hits: string[]; waivable: boolean }
  | { kind: "edited"; rung: string; command: string; files: string[] };

export interface RungFailure extends Partial<
  Pick<CommandFacts, "rerun" | "missing" | "artifacts">
> {
  kind: "rung";
  rung: string;
  command: string;
  ending: ProcessEnding;
  excerpt: string;
  /** The rung was red on the tip too. */
  alreadyRed?: boolean;
  /** Under the ratchet: digests of the first failures that are new. */
  added?: string[];
}

/** Whether a person may still take the change, with `retry --accept`. */
export function isWaivable(failure: Failure | null): boolean {
  return failure !== null && "waivable" in failure && failure.waivable;
}

export function hasRedRung(failures: readonly Failure[], command: string): boolean {
  return failures.some((failure) => "rung" in failure && failure.command === command);
}

/** One sentence, for a line of output or a progress entry. */
export function describeFailure(failure: Failure): string {
  switch (failure.kind) {
    case "agent":
      return "The agent failed.";
    case "codemod":
      return "The codemod did not do the task.";
    case "time-box":
      return "The agent ran out of its time box.";
    case "idle":
      return "The agent was silent for longer than the idle timeout.";
    case "no-change":
      return "The agent changed nothing.";
    case "uncaptured":
      return "The agent made changes that no commit can hold.";
    case "guard":
      return `The ${failure.byJudge ? "judge" : "guard"} rejected the change.`;
    case "unfit":
      return "The change cannot be committed as it is.";
    case "refused":
      return "The change lacks a file that the agent's permissions refused.";
    case "review":
      return "The reviewer rejected the change.";
    case "metric":
      return "The metric shows no gain.";
    case "conflict":
      return "The change conflicts with a newer commit on the branch.";
    case "setup":
      return `Setup ${describeEnding(failure.ending)}.`;
    case "rung":
      if (failure.added) return `The ${failure.rung} rung has new failures.`;
      return `The ${failure.rung} rung ${describeEnding(failure.ending)}.`;
    case "edited":
      return `The ${failure.rung} rung edited tracked files, so it did not verify the commit.`;
  }
}

/** The command to rerun and the lines that say what broke, as far as the failure has them. */
export function evidenceOf(failure: Failure): { command: string | null; lines: string } {
  switch (failure.kind) {
    case "agent":
    case "codemod":
    case "review":
    case "uncaptured":
      return { command: null, lines: failure.reason };
    case "metric":
      return { command: failure.command, lines: failure.reason };
    case "guard":
      return { command: null, lines: [...failure.hits, failure.details ?? []].flat().join("\n") };
    case "unfit":
    case "refused":
      return { command: null, lines: failure.hits.join("\n") };
    case "conflict":
      return { command: null, lines: failure.files.join("\n") };
    case "setup":
    case "rung":
      return { command: runnable(failure.command), lines: failure.excerpt };
    case "edited":
      return { command: runnable(failure.command), lines: failure.files.join("\n") };
    default:
      return { command: null, lines: "" };
  }
}

function runnable(command: string): string | null {
  return isCustomRung(command) ? null : command;
}

function describeEnding(ending: ProcessEnding): string {
  switch (ending.kind) {
    case "exited":
      return ending.code === 0
        ? "exited before its tests had run"
        : `failed with exit status ${ending.code}`;
    case "signalled":
      return `was killed by ${ending.signal}`;
    case "timed-out":
    case "idle":
      return "timed out";
    case "aborted":
      return "was interrupted";
    case "not-started":
      return `could not start: ${ending.reason}`;
  }
}

/** For a message that a person reads in place of a note. */
export function explainFailure(headline: string, failure: Failure): string {
  const { command, lines } = evidenceOf(failure);
  return [headline, describeFailure(failure), command && `$ ${command}`, lines]
    .filter(Boolean)
    .join("\n");
}

/** What stays the same when a failure comes again: each of the guard's hits, or the whole of any other. */
export function signaturesOf(failure: Failure): string[] {
  if ("hits" in failure)
    return failure.hits.map((hit) =>
      digest(hit.replace(/: \d+, not \d+\.$| has [\d.]+ MB, .*/, "")),
    );
  // Times, ports and ids differ from one run of a command to the next.
  const steady = evidenceOf(failure).lines.replace(
    /\d+(\.\d+)? ?m?s\b|\b\d+(\.\d+|\d{3,})|\b[0-9a-f]{7,}\b/g,
    "",
  );
  return [digest([describeFailure(failure), steady])];
}

/** The latest attempt that failed in the same way. */
export function repeatOf(
  failure: Failure,
  failedAs: Readonly<Record<string, number>>,
): number | null {
  return Math.max(0, ...signaturesOf(failure).map((signature) => failedAs[signature] ?? 0)) || null;
}
