import type { Failure } from "./failure.ts";
import { owesCodemod } from "./seed.ts";
import type { Candidate, Work } from "./task-events.ts";
import type { TaskSnapshot } from "./task-machine.ts";

/** These take long, and run in the background. */
export type SlowEffect =
  | { kind: "probe" | "work"; start: string }
  | { kind: "check" | "review" | "ask-judge"; work: Work; candidate: Candidate }
  | { kind: "note"; work: Work; failure: Failure };

/** These depend on the other tasks of the train, so the conductor makes them one at a time. */
type TrainEffect =
  | { kind: "build"; work: Work }
  | { kind: "verdict"; work: Work; candidate: Candidate }
  | { kind: "land"; candidate: Candidate };

export type Effect = SlowEffect | TrainEffect;

const candidateEffects = {
  checking: "check",
  reviewing: "review",
  checked: "verdict",
  judging: "ask-judge",
} as const;

/**
 * What a task's state owes. The state is stored before its effect starts, so after a crash the
 * same effect is simply owed again.
 */
export function owedEffect({ value, context }: TaskSnapshot): Effect | null {
  const known = <Key extends keyof typeof context>(
    key: Key,
  ): NonNullable<(typeof context)[Key]> => {
    const field = context[key];
    if (field === null || field === undefined)
      throw new Error(`A task in ${JSON.stringify(value)} has no ${key}`);
    return field;
  };

  if (value === "probing") return { kind: "probe", start: known("probedOn") };
  if (value === "running") return { kind: "work", start: known("start") };
  if (value === "failed-note") {
    return { kind: "note", work: known("work"), failure: known("failure") };
  }
  if (typeof value === "string") return null;
  if (value.verifying === "queued") return { kind: "build", work: known("work") };
  if (value.verifying === "landing") return { kind: "land", candidate: known("candidate") };
  const kind = candidateEffects[value.verifying ?? "checking"];
  return { kind, work: known("work"), candidate: known("candidate") };
}

export function isSlow(effect: Effect): effect is SlowEffect {
  return effect.kind !== "build" && effect.kind !== "verdict" && effect.kind !== "land";
}

/** What a pending task owes when its turn comes. */
export function owedStart(
  { context }: TaskSnapshot,
  hasOwnChecks: boolean,
  codemod: string | null = null,
): "resubmit" | "probe" | "codemod" | "attempt" {
  if (context.work) return "resubmit";
  if (hasOwnChecks && context.failedBefore === null) return "probe";
  return owesCodemod(context, codemod) ? "codemod" : "attempt";
}
