import { resolveCommit, type Git } from "@pawl/git";
import type { Climb } from "../ladder/ladder.ts";
import { hasAnyOf } from "../ladder/ratchet.ts";
import type { RungFailure } from "../machines/failure.ts";
import type { Rung } from "../ports/verifier.ts";
import type { Collision } from "../prompt/note.ts";
import type { RunRecord } from "../store/record.ts";
import { readLanded } from "./trailers.ts";

export type LandedTask = Collision["landedFirst"][number];

/** A rung may need what an earlier one builds. */
export function rungsUpTo(ladder: readonly Rung[], { command }: RungFailure): Rung[] {
  return ladder.slice(0, ladder.findIndex((rung) => rung.run === command) + 1);
}

/** How a commit stands with one failure. It is unclear if the climb did not get as far as that rung. */
export type TrialResult = "passes" | "fails" | "unclear";

export function trialResultOf(failure: RungFailure, climbed: Climb): TrialResult {
  if (climbed.kind === "interrupted") return "unclear";
  if (climbed.kind === "green")
    return hasAnyOf(failure, climbed.results.tally) ? "fails" : "passes";
  const found = climbed.failure;
  return found.kind === "rung" && found.command === failure.command ? "fails" : "unclear";
}

/** Oldest first. */
export async function landedBetween(
  { git, record }: { git: Git; record: RunRecord },
  from: string,
  to: string,
): Promise<LandedTask[]> {
  const tasks = new Map(record.tasks.map((task) => [task.snapshot.context.commit, task]));
  return (await readLanded(git, `${from}..${to}`)).reverse().flatMap(({ commit }) => {
    const task = tasks.get(commit);
    return task ? [{ id: task.id, title: task.spec.title, commit }] : [];
  });
}

/** With `afresh`, no stored pass may answer in place of a run. */
export type Trial = (commit: string, options: { afresh: boolean }) => Promise<TrialResult>;

export type Blame =
  /** A rerun contradicted an earlier result, so the rung fails now and then. */
  | { kind: "chance" }
  /** The failure is real, but no task is shown to have brought it. */
  | { kind: "nobody" }
  | { kind: "task"; culprit: LandedTask };

/**
 * Bisects a failure that was seen once on `failsOn`. One chance result sends a bisection astray, so
 * a task is named only if its commit fails twice and the commit before it passes in a new run.
 */
export async function findBlame(
  landed: readonly LandedTask[],
  failsOn: string,
  trial: Trial,
  parentOf: (commit: string) => Promise<string | null>,
): Promise<Blame> {
  const again = await trial(failsOn, { afresh: true });
  if (again !== "fails") return { kind: again === "passes" ? "chance" : "nobody" };

  const passed = new Set<string>();
  // If a person's commit came last, no task need be the one.
  let [low, high] = [0, landed.length - (landed.at(-1)?.commit === failsOn ? 1 : 0)];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const commit = landed[middle]?.commit ?? failsOn;
    if ((await trial(commit, { afresh: false })) === "passes") passed.add(commit);
    if (passed.has(commit)) low = middle + 1;
    else high = middle;
  }
  const culprit = landed[low];
  if (culprit === undefined) return { kind: "nobody" };

  const onCulprit =
    culprit.commit === failsOn ? again : await trial(culprit.commit, { afresh: true });
  if (onCulprit !== "fails") return { kind: onCulprit === "passes" ? "chance" : "nobody" };
  const parent = await parentOf(culprit.commit);
  if (parent === null) return { kind: "nobody" };
  const before = await trial(parent, { afresh: true });
  if (before === "passes") return { kind: "task", culprit };
  return { kind: before === "fails" && passed.has(parent) ? "chance" : "nobody" };
}

export function parentIn(git: Git): (commit: string) => Promise<string | null> {
  return (commit) => resolveCommit(git, `${commit}^`);
}
