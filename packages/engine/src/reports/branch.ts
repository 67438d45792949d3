import {
  commitsBeyond,
  describeLine,
  isAncestor,
  mergeBase,
  readBranch,
  readLine,
  resolveCommit,
  type DescribedCommit,
  type Git,
} from "@pawl/git";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";
import { readHistory } from "../tip/trailers.ts";

/** A commit of the run branch, whoever made it. */
export interface BranchCommit {
  commit: string;
  subject: string;
  author: string;
  at: string;
  /** `sync` merges the base, and `by-hand` is anything else that Pawl did not make. */
  kind: "task" | "undo" | "sync" | "bookkeeping" | "by-hand";
  /** The task that it carries out, or takes back. */
  task: string | null;
  /** Empty for a merge. */
  files: string[];
  /** The base has it already. */
  merged: boolean;
}

/** The run branch beside its base, as git has both now. People commit and merge on either. */
export interface BranchLine {
  tip: string;
  /** Where the work that the branch adds begins. */
  from: string;
  /** The oldest first, each with whether it merges the base. */
  commits: (DescribedCommit & { mergesBase: boolean; merged: boolean })[];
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

/** In the order in which they landed. */
export async function readBranchCommits(
  store: Store,
  git: Git,
  row: RunRow,
): Promise<BranchCommit[]> {
  const { tip, from, commits } = await readBranchLine(git, row);
  const changed = await readLine(git, tip, commits[0]?.parents.slice(0, 1) ?? [tip]);
  const changes = new Map(changed.map((each) => [each.commit, each.changes]));
  const undone = (await readHistory(git, `${commits[0]?.commit ?? tip}..${tip}`)).flatMap(
    (entry) => ("reverts" in entry ? entry.reverts : (entry.undoes?.commits ?? [])),
  );
  // Read after git, so that a task that lands meanwhile is known.
  const standing = new Set(listTasks(store, row.id).map(({ snapshot }) => snapshot.context.commit));
  // A cherry-pick keeps its trailers, so they alone do not show that a task made the commit.
  const isCopy = (commit: string): boolean =>
    !standing.has(commit) && !undone.some((id) => commit.startsWith(id));
  const start = commits.findIndex(({ commit }) => commit === from);
  return commits.flatMap(({ commit, subject, author, at, trailers, mergesBase, merged }, index) => {
    const claimed = kindOf(trailers, mergesBase);
    const kind = claimed === "task" && isCopy(commit) ? "by-hand" : claimed;
    const named = trailers.get("Pawl-Undo") ?? trailers.get("Pawl-Task") ?? null;
    const task = kind === "by-hand" ? null : named;
    // The branch was fast-forwarded over it, so it is the base's own.
    if (kind === "by-hand" && index <= start) return [];
    const files = (changes.get(commit) ?? []).flatMap((change) => change.to ?? change.from ?? []);
    return { commit, subject, author, at, kind, task, files, merged };
  });
}

function kindOf(trailers: ReadonlyMap<string, string>, mergesBase: boolean): BranchCommit["kind"] {
  if (trailers.has("Pawl-Undo")) return "undo";
  if (trailers.has("Pawl-Task")) return "task";
  if (mergesBase || trailers.has("Pawl-Sync")) return "sync";
  return trailers.has("Pawl-Run") ? "bookkeeping" : "by-hand";
}
