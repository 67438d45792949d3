import type { Seed, TaskContext } from "./task-context.ts";
import type { Work } from "./task-events.ts";

/** The agent's service stopped the session, and nothing is wrong with its work. */
const notItsDoing = ["rate-limit", "outage", "budget", "sign-in", "cannot-pay", "no-model"];

/** For work that has not failed. A killed agent may have left a file half written, so that starts again. */
export function seedAfterStop({ seed, attempt }: TaskContext, work: Work): Seed | undefined {
  const { change, ending } = work;
  const hasAsked = ending.kind === "finished";
  if (change === null || !(hasAsked || notItsDoing.includes(ending.kind))) return seed;
  return { attempt, reason: hasAsked ? "question" : "cut-short", hasFailed: seed?.hasFailed };
}

export function seedAfterFailure(
  { seed, attempt, work }: TaskContext,
  continues: boolean,
): Seed | undefined {
  if (work?.by) return seed;
  const isFirst = continues && work?.change && !seed?.hasFailed;
  return isFirst ? { attempt, reason: "failed", hasFailed: true } : undefined;
}

/** While the task's codemod is the one that was tried, its output is what a fresh attempt starts from. */
export function seedOf({ seed, codemod }: TaskContext, command: string | null): Seed | null {
  if (seed) return seed;
  return codemod?.command === command && codemod.output !== null
    ? { attempt: codemod.output, reason: "codemod" }
    : null;
}

/** A codemod is tried once, before any agent. It cannot follow advice, so a task that has some skips it. */
export function owesCodemod(context: TaskContext, command: string | null): boolean {
  const { codemod, seed, advice, charged, chargedBeforeRetry } = context;
  const isUntouched = !seed && advice.length === 0 && charged === chargedBeforeRetry;
  return command !== null && command !== codemod?.command && isUntouched;
}
