import { readLanded } from "../branch/trailers.ts";
import type { Rung } from "../ports/verifier.ts";
import { hasAnyOf } from "../ratchet/compare.ts";
import type { ActiveRun } from "../run/active-run.ts";
import type { RungFailure } from "../task/failure.ts";
import type { Collision } from "../task/note.ts";
import type { Verdict } from "./climb.ts";

export type Rival = Collision["rivals"][number];

/** A rung may need what an earlier one builds. */
export function rungsUpTo(ladder: readonly Rung[], { command }: RungFailure): Rung[] {
  return ladder.slice(0, ladder.findIndex((rung) => rung.run === command) + 1);
}

export function isFreeOf(failure: RungFailure, verdict: Verdict): boolean {
  return verdict.kind === "green" && !hasAnyOf(failure, verdict.findings.tally);
}

/** Oldest first. */
export async function landedBetween(
  { git, record }: ActiveRun,
  from: string,
  to: string,
): Promise<Rival[]> {
  const tasks = new Map(record.tasks.map((task) => [task.snapshot.context.commit, task]));
  return (await readLanded(git, `${from}..${to}`)).reverse().flatMap(({ commit }) => {
    const task = tasks.get(commit);
    return task ? [{ id: task.id, title: task.spec.title, commit }] : [];
  });
}

/** A bisection. It is known to fail on `failsOn`. */
export async function firstThatFails(
  landed: Rival[],
  failsOn: string,
  passesOn: (commit: string) => Promise<boolean>,
): Promise<Rival[]> {
  // If a person's commit came last, no task need be the one.
  let [low, high] = [0, landed.length - (landed.at(-1)?.commit === failsOn ? 1 : 0)];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await passesOn(landed[middle]?.commit ?? failsOn)) low = middle + 1;
    else high = middle;
  }
  return landed.slice(low, low + 1);
}
