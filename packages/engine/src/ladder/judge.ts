import type { RungFacts, SetupFailure } from "../ports/runner.ts";
import { succeeded } from "../ports/verifier.ts";
import type { Failure } from "../machines/failure.ts";

/** Turns a rung's facts into a verdict: null for green. */
export function judge(facts: RungFacts): Failure | null {
  const { rung, ending, excerpt, rerun, missing, artifacts, edited } = facts;
  const about = { rung: rung.name, command: rung.run };
  if (!succeeded(facts)) {
    return { kind: "rung", ...about, ending, excerpt, rerun, missing, artifacts };
  }
  return edited.length > 0 ? { kind: "edited", ...about, files: edited.slice(0, 50) } : null;
}

export function judgeSetup({ command, facts }: SetupFailure): Failure {
  return { kind: "setup", command, ending: facts.ending, excerpt: facts.excerpt };
}
