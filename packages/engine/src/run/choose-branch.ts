import { existsSync } from "node:fs";
import path from "node:path";
import { PawlError } from "@pawl/errors";
import {
  defaultBranches,
  defaultRemote,
  fetchBranches,
  isAncestor,
  isBranchName,
  listRemoteBranches,
  type Branch,
  type Git,
} from "@pawl/git";
import type { Plan } from "@pawl/plan";
import { slug } from "@pawl/process";
import { trackerQueryOf } from "../ports/tracker.ts";
import type { RunRow } from "../store/runs.ts";
import { earlierCommits, takenBackIn } from "../tip/history.ts";
import { matchLanded, readHistory, readLanded } from "../tip/trailers.ts";

export interface BranchChoice {
  branch: string;
  /** Where the run starts: the base, or the work that is on the branch already. */
  start: string;
  /** The run that made that work, and the commit of each task in it. */
  earlier: { runId: string; landed: Map<string, string> } | null;
}

interface BranchQuery {
  local: ReadonlyMap<string, Branch>;
  plan: Plan;
  planFile: string;
  baseCommit: string;
  named: string | undefined;
  /** Ask the remote first; otherwise what was last fetched has to do. */
  fetch: boolean;
  /** The project's other runs. */
  runs: readonly RunRow[];
  /** The branches of earlier runs of the same file, which now holds another plan. */
  outgrown: ReadonlySet<string>;
}

/** Finds a new run's branch: one that has this plan's work on it, or else a free name. */
export async function chooseBranch(git: Git, query: BranchQuery): Promise<BranchChoice> {
  const branches = new Map(query.local);
  if (query.named !== undefined) {
    await assertUsableName(git, query.named, branches);
    await addRemoteBranches(git, branches, query.named, query.fetch);
    const start = branches.get(query.named)?.commit ?? query.baseCommit;
    return { branch: query.named, start, earlier: await earlierWork(git, start, query) };
  }

  const fromPlan = await plansOwnName(git, query.plan, branches);
  const stem = trackerQueryOf(query.planFile) ? query.planFile : path.parse(query.planFile).name;
  const wanted = fromPlan ?? `pawl/${slug(stem) || "plan"}`;
  await addRemoteBranches(git, branches, wanted, query.fetch);
  for (let number = 1; ; number++) {
    const branch = number === 1 ? wanted : `${wanted}-${number}`;
    const existing = branches.get(branch);
    if (!existing) {
      await assertUsableName(git, branch, branches);
      return { branch, start: query.baseCommit, earlier: null };
    }

    const users = query.runs.filter((run) => run.branch === branch);
    const earlier = await earlierWork(git, existing.commit, query);
    // A plan that was moved takes its branch along. One that is still there keeps it.
    const abandoned = users.every(
      (run) =>
        run.plan === query.planFile ||
        !(trackerQueryOf(run.plan) ?? existsSync(path.resolve(run.checkout, run.plan))),
    );
    if (earlier && abandoned && !query.outgrown.has(branch))
      return { branch, start: existing.commit, earlier };
    if (users.length > 0 || existing.checkedOutIn !== null) continue;

    // Nothing is lost by moving a branch that the base has overtaken.
    if (await isAncestor(git, existing.commit, query.baseCommit)) {
      return { branch, start: query.baseCommit, earlier: null };
    }
    const byPawl = await readLanded(git, `${query.baseCommit}..${existing.commit}`);
    const usersOwn = branch === fromPlan && byPawl.length === 0;
    const onlyBlockers = byPawl.length > 0 && byPawl.every(({ task }) => task === null);
    if (usersOwn || onlyBlockers) return { branch, start: existing.commit, earlier: null };
  }
}

/** A fresh clone has the run branch only as the remote's. One that is behind catches up. */
async function addRemoteBranches(
  git: Git,
  branches: Map<string, Branch>,
  prefix: string,
  fetch: boolean,
): Promise<void> {
  const remote = await defaultRemote(git);
  if (remote === null) return;
  if (fetch) await fetchBranches(git, remote, `${prefix}*`);
  for (const [name, theirs] of await listRemoteBranches(git, remote)) {
    if (!name.startsWith(prefix)) continue;
    const ours = branches.get(name);
    if (!ours || (!ours.checkedOutIn && (await isAncestor(git, ours.commit, theirs.commit))))
      branches.set(name, theirs);
  }
}

/** What has landed of this plan on a branch, if anything. */
async function earlierWork(
  git: Git,
  commit: string,
  { plan, baseCommit }: BranchQuery,
): Promise<BranchChoice["earlier"]> {
  const history = await readHistory(git, commit);
  const own = earlierCommits(
    history,
    await readHistory(git, `${baseCommit}..${commit}`),
    plan.tasks,
  );
  const runId = own[0]?.runId;
  if (runId === undefined) return null;
  const landed = matchLanded(plan.tasks, own);
  const takenBack = takenBackIn(history);
  return { runId, landed: new Map([...landed].filter(([, at]) => !takenBack.has(at))) };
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
