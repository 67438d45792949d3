import { fileChanges, mergeBase, type Git } from "@pawl/git";
import type { Tally } from "../store/stored.ts";
import type { Climb } from "./ladder.ts";
import { afterRenames, regressions, withBasesOwn } from "./ratchet.ts";

type Climber = (commit: string) => Promise<Climb>;

/** `ours`, and what the base has gained since the two parted, as it reads in `merge`. Null if it was interrupted. */
export async function allowedInMerge(
  git: Git,
  climb: Climber,
  merge: string,
  [base, tip]: [string, string],
  ours?: Tally,
): Promise<Tally | null> {
  const tallyOf = async (commit: string | null): Promise<Tally | null> => {
    if (commit === null) return {};
    const climbed = await climb(commit);
    if (climbed.kind === "interrupted") return null;
    return afterRenames(climbed.results.tally, await fileChanges(git, commit, merge));
  };
  const known = ours ?? (await tallyOf(tip));
  const [before, after] = [await tallyOf(await mergeBase(git, tip, base)), await tallyOf(base)];
  return known && before && after && withBasesOwn(known, before, after);
}

/** Climbs a merge. Under the ratchet it is red only for failures that came from neither side. */
export async function ratchetMerge(
  git: Git,
  climb: Climber,
  merge: string,
  parents: [base: string, tip: string],
  ours?: Tally,
): Promise<Climb> {
  const climbed = await climb(merge);
  if (climbed.kind !== "green" || regressions(ours ?? {}, climbed.results).length === 0)
    return climbed;
  const allowed = await allowedInMerge(git, climb, merge, parents, ours);
  if (allowed === null) return { kind: "interrupted" };
  const [failure] = regressions(allowed, climbed.results);
  return failure ? { ...climbed, kind: "red", failure } : climbed;
}
