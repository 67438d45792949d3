import type { ProcessEnding } from "@pawl/process";
import { countJunit, countTap, type Count } from "./count.ts";

export interface Grade extends Count {
  grader: string;
  /** Whether the grader failed although none of its tests did. */
  brokeOff: boolean;
  /** What a reader should know before trusting the count. */
  problem: string | null;
}

/** Scores by the first text that counts any tests, or else by the exit status. */
export function score(grader: string, ending: ProcessEnding, texts: readonly string[]): Grade {
  const isGreen = ending.kind === "exited" && ending.code === 0;
  // JUnit first, since a failure in it may quote TAP.
  const counts = texts.map((text) => countJunit(text) ?? countTap(text));
  const count = counts.find((each) => each && each.total > 0);
  if (count) {
    const brokeOff = !isGreen && count.passed === count.total;
    const isOdd = brokeOff || ending.kind !== "exited";
    return { grader, ...count, brokeOff, problem: isOdd ? describe(ending) : null };
  }
  const failed = { grader, passed: 0, total: 1, brokeOff: false };
  if (counts.some(Boolean)) return { ...failed, problem: "reported no tests" };
  // The shell's statuses for a command that it cannot run.
  const isOdd = ending.kind !== "exited" || ending.code === 126 || ending.code === 127;
  return { ...failed, passed: Number(isGreen), problem: isOdd ? describe(ending) : null };
}

function describe(ending: ProcessEnding): string {
  if (ending.kind === "exited") return `exited with status ${ending.code}`;
  if (ending.kind === "signalled") return `was ended by ${ending.signal}`;
  return ending.kind === "not-started" ? `did not start (${ending.reason})` : "ran out of time";
}
