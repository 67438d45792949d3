import { existsSync } from "node:fs";
import path from "node:path";
import type { Plan } from "@pawl/plan";
import { slug } from "../digest.ts";
import { PawlError } from "../error.ts";
import { isAncestor } from "../git/commits.ts";
import type { Git } from "../git/git.ts";
import { defaultBranches, isBranchName, listBranches, type Branch } from "../git/refs.ts";
import { matchLanded, readLanded } from "../landing/trailers.ts";
import type { RunRow } from "../store/runs.ts";

export interface BranchChoice {
  branch: string;
  /** Where the run starts: the base, or the work that is on the branch already. */
  start: string;
  /** The run that made that work, and the commit of each task in it. */
  earlier: { runId: string; landed: Map<string, string> } | null;
}

interface Wish {
  plan: Plan;
  planFile: string;
  baseCommit: string;
  named: string | undefined;
  /** The project's other runs. */
  runs: readonly RunRow[];
}

/** Finds a new run's branch: one that has this plan's work on it, or else a free name. */
export async function chooseBranch(git: Git, wish: Wish): Promise<BranchChoice> {
  const branches = await listBranches(git);
  if (wish.named !== undefined) {
    await assertUsableName(git, wish.named, branches);
    const start = branches.get(wish.named)?.commit ?? wish.baseCommit;
    return { branch: wish.named, start, earlier: await earlierWork(git, start, wish) };
  }

  const fromPlan = await plansOwnName(git, wish.plan, branches);
  const wanted = fromPlan ?? `pawl/${slug(path.parse(wish.planFile).name) || "plan"}`;
  for (let number = 1; ; number++) {
    const branch = number === 1 ? wanted : `${wanted}-${number}`;
    const existing = branches.get(branch);
    if (!existing) {
      await assertUsableName(git, branch, branches);
      return { branch, start: wish.baseCommit, earlier: null };
    }
    if (existing.checkedOutIn !== null) continue;

    const users = wish.runs.filter((run) => run.branch === branch);
    const earlier = await earlierWork(git, existing.commit, wish);
    // A plan that was moved takes its branch along. One that is still there keeps it.
    const abandoned = users.every((run) => !existsSync(path.resolve(run.checkout, run.plan)));
    if (earlier && abandoned) return { branch, start: existing.commit, earlier };
    if (users.length > 0) continue;

    // Nothing is lost by moving a branch that the base has overtaken.
    if (await isAncestor(git, existing.commit, wish.baseCommit)) {
      return { branch, start: wish.baseCommit, earlier: null };
    }
    const byPawl = await readLanded(git, `${wish.baseCommit}..${existing.commit}`);
    const usersOwn = branch === fromPlan && byPawl.length === 0;
    const onlyBlockers = byPawl.length > 0 && byPawl.every(({ task }) => task === null);
    if (usersOwn || onlyBlockers) return { branch, start: existing.commit, earlier: null };
  }
}

/** What the branch's last run landed of this plan, if anything. */
async function earlierWork(
  git: Git,
  commit: string,
  { plan }: Wish,
): Promise<BranchChoice["earlier"]> {
  const history = await readLanded(git, commit);
  const runId = history[0]?.runId;
  const landed = matchLanded(
    plan.tasks,
    history.filter((entry) => entry.runId === runId),
  );
  return runId !== undefined && landed.size > 0 ? { runId, landed } : null;
}

async function plansOwnName(
  git: Git,
  { branchName }: Plan,
  branches: Map<string, Branch>,
): Promise<string | null> {
  if (branchName === null || branches.get(branchName)?.checkedOutIn) return null;
  const usable =
    (await isBranchName(git, branchName)) && !(await defaultBranches(git)).has(branchName);
  return usable ? branchName : null;
}

async function assertUsableName(
  git: Git,
  name: string,
  branches: Map<string, Branch>,
): Promise<void> {
  const cure = "Choose another name with --branch.";
  if (!(await isBranchName(git, name))) {
    throw new PawlError(
      "usage",
      `Git does not allow ${JSON.stringify(name)} as a branch name.`,
      cure,
    );
  }
  const clash = [...branches.keys()].find(
    (other) => other.startsWith(`${name}/`) || name.startsWith(`${other}/`),
  );
  if (clash !== undefined) {
    throw new PawlError(
      "environment",
      `Git cannot have a branch ${name} beside the branch ${clash}.`,
      cure,
    );
  }
}
