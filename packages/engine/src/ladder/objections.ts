import type { Objections, RungFacts } from "../ports/runner.ts";
import type { Rung } from "../ports/verifier.ts";
import { markOf } from "./ratchet.ts";
import type { ActiveRun } from "../run/active-run.ts";

// A rung may object to the plan or the progress log, which no agent can mend. The runner finds
// that out by running the rung without them. The engine remembers it, so that it is paid for once.

type Learner = Pick<ActiveRun, "bookkeeping"> &
  Partial<Pick<ActiveRun, "baseline" | "record" | "inputs">>;

export interface Expectations {
  /** The commands of the rungs that the parent does not have, or fails. */
  unproven?: string[];
  /** Red is the answer that is hoped for, so it needs no explanation. */
  expectsRed?: boolean;
}

export function objectionsFor(
  { bookkeeping, baseline, inputs }: Learner,
  base: string,
  rungs: readonly Rung[],
  { unproven = [], expectsRed = false }: Expectations,
): Objections {
  const expected = rungs.map(({ run }): [string, string[] | null] => {
    const failures = baseline?.[run]?.failures;
    if (expectsRed || failures === null) return [run, null];
    return [run, (failures ?? []).filter(({ isTest }) => isTest).map(markOf)];
  });
  const known = Object.fromEntries(bookkeeping.objections);
  const file = bookkeeping.plan;
  const unmarked = inputs && file ? { file, base64: inputs.plan.toString("base64") } : undefined;
  return { base, known, unproven, expected: Object.fromEntries(expected), unmarked };
}

export function learnObjection({ bookkeeping, record }: Learner, facts: RungFacts): void {
  const { rung, setAside } = facts;
  const known = bookkeeping.objections.get(rung.run);
  if (setAside === undefined || known === "removed") return;
  bookkeeping.objections.set(rung.run, setAside);
  if (known !== undefined) return;
  record?.notice(
    "info",
    `The ${rung.name} rung objects to Pawl's own files (${bookkeeping.paths.join(", ")}), so it runs with them set aside.`,
  );
}
