import {
  commitsBeyond,
  describeLine,
  isAncestor,
  mergeBase,
  readBranch,
  resolveCommit,
  type DescribedCommit,
  type Git,
} from "@pawl/git";
import type { RunRow } from "../store/runs.ts";

/** The run branch beside its base, as git has both now. People commit and merge on either. */
export interface BranchLine {
  tip: string;
  /** Where the work that the branch adds begins. */
  from: string;
  /** The oldest first, each with whether it merges the base. */
  commits: (DescribedCommit & { mergesBase: boolean; merged: boolean })[];
}

/** A run from origin/main is meant for main. */
export async function isBase(git: Git, branch: string, base: string): Promise<boolean> {
  if (base === branch) return true;
  return base.endsWith(`/${branch}`) && (await readBranch(git, base)) === null;
}

/** The base, and the local branch of its name. A run from origin/main is merged into main, which is pushed later. */
export async function baseNames(git: Git, { base, branch }: RunRow): Promise<string[]> {
  const local = base.slice(base.indexOf("/") + 1);
  if (local === base || local === branch) return [base];
  const isRemote = (await resolveCommit(git, `refs/remotes/${base}`)) !== null;
  return isRemote && (await readBranch(git, local)) ? [base, local] : [base];
}

export async function readBranchLine(git: Git, row: RunRow): Promise<BranchLine> {
  const tip = (await readBranch(git, row.branch))?.commit ?? row.tip ?? row.baseCommit;
  const floor = (await mergeBase(git, row.baseCommit, tip)) ?? row.baseCommit;
  const names = await baseNames(git, row);
  const bases = await Promise.all(
    names.map(async (name) => (await resolveCommit(git, name)) ?? floor),
  );
  const line = await describeLine(git, tip, floor);
  const beyond = await commitsBeyond(git, [tip], ...bases);
  const commits = line.map((each) => ({
    ...each,
    mergesBase: each.parents.length > 1 && each.parents.slice(1).every((id) => !beyond.has(id)),
    merged: !beyond.has(each.commit),
  }));
  // Once the base has all of it, the branch adds nothing, and its own history is shown instead.
  const isMerged = !beyond.has(tip);
  const shared = isMerged
    ? commits.findLast(({ mergesBase }) => mergesBase)?.parents[1]
    : await mergeBase(git, tip, ...bases);
  const from = shared && (await isAncestor(git, floor, shared)) ? shared : floor;
  return { tip, from, commits };
}
