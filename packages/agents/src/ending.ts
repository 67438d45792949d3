import type { AgentEnding } from "@pawl/engine/ports";
import type { ProcessResult } from "@pawl/process";
import { lastLines, type Secrets } from "./excerpt.ts";

/** A shell's statuses for "not executable" and "not found". */
const launchFailures = [126, 127];

/** How a call ended, given that the agent did not finish its turn. */
export function unfinishedEnding(
  title: string,
  result: ProcessResult,
  secrets: Secrets,
): AgentEnding {
  const { ending, stdoutTail, stderrTail } = result;
  const explain = (what: string): string => {
    const said = lastLines(stderrTail, secrets);
    return said === "" ? `${title} ${what}` : `${title} ${what}:\n${said}`;
  };

  switch (ending.kind) {
    case "timed-out":
      return { kind: "time-box" };
    case "idle":
      return { kind: "idle" };
    case "aborted":
      return { kind: "interrupted" };
    case "not-started":
      return { kind: "missing", reason: ending.reason };
    case "signalled":
      return { kind: "failed", reason: explain(`was ended by ${ending.signal}`) };
    case "exited": {
      if (ending.code === 0) return { kind: "failed", reason: explain("exited without a result") };
      const neverRan = launchFailures.includes(ending.code) && stdoutTail === "";
      const reason = explain(`exited with status ${ending.code}`);
      return { kind: neverRan ? "missing" : "failed", reason };
    }
  }
}
