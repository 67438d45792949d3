import { fileChanges, mergeBase, type Git } from "@pawl/git";
import type { Verdict } from "./climb.ts";
import { regressions, withBasesOwn } from "./ratchet.ts";
import { afterRenames, type Tally } from "./tally.ts";

type Climb = (commit: string) => Promise<Verdict>;

/** `ours`, and what the base has gained since the two parted, as it reads in `merge`. Null if it was interrupted. */
export async function allowedInMerge(
  git: Git,
  climb: Climb,
  merge: string,
  [base, tip]: [string, string],
  ours?: Tally,
): Promise<Tally | null> {
  const tallyOf = async (commit: string | null): Promise<Tally | null> => {
    if (commit === null) return {};
    const verdict = await climb(commit);
    if (verdict.kind === "interrupted") return null;
    return afterRenames(verdict.findings.tally, await fileChanges(git, commit, merge));
  };
  const known = ours ?? (await tallyOf(tip));
  const [before, after] = [await tallyOf(await mergeBase(git, tip, base)), await tallyOf(base)];
  return known && before && after && withBasesOwn(known, before, after);
}

/** Climbs a merge. Under the ratchet it is red only for failures that came from neither side. */
export async function ratchetMerge(
  git: Git,
  climb: Climb,
  merge: string,
  parents: [base: string, tip: string],
  ours?: Tally,
): Promise<Verdict> {
  const verdict = await climb(merge);
  if (verdict.kind !== "green" || regressions(ours ?? {}, verdict.findings).length === 0)
    return verdict;
  const allowed = await allowedInMerge(git, climb, merge, parents, ours);
  if (allowed === null) return { kind: "interrupted" };
  const [failure] = regressions(allowed, verdict.findings);
  return failure ? { ...verdict, kind: "red", failure } : verdict;
}
