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

export async function readBranchLine(git: Git, row: RunRow): Promise<BranchLine> {
  const tip = (await readBranch(git, row.branch))?.commit ?? row.tip ?? row.baseCommit;
  const floor = (await mergeBase(git, row.baseCommit, tip)) ?? row.baseCommit;
  const base = (await resolveCommit(git, row.base)) ?? floor;
  const line = await describeLine(git, tip, floor);
  const beyond = await commitsBeyond(git, [tip], base);
  const commits = line.map((each) => ({
    ...each,
    mergesBase: each.parents.length > 1 && each.parents.slice(1).every((id) => !beyond.has(id)),
    merged: !beyond.has(each.commit),
  }));
  // Once the base has all of it, the branch adds nothing, and its own history is shown instead.
  const isMerged = !beyond.has(tip);
  const shared = isMerged
    ? commits.findLast(({ mergesBase }) => mergesBase)?.parents[1]
    : await mergeBase(git, base, tip);
  const from = shared && (await isAncestor(git, floor, shared)) ? shared : floor;
  return { tip, from, commits };
}

/** In the order in which they landed. */
export async function readBranchCommits(git: Git, row: RunRow): Promise<BranchCommit[]> {
  const { tip, from, commits } = await readBranchLine(git, row);
  const changed = await readLine(git, tip, commits[0]?.parents.slice(0, 1) ?? [tip]);
  const changes = new Map(changed.map((each) => [each.commit, each.changes]));
  const start = commits.findIndex(({ commit }) => commit === from);
  return commits.flatMap(({ commit, subject, author, at, trailers, mergesBase, merged }, index) => {
    const task = trailers.get("Pawl-Undo") ?? trailers.get("Pawl-Task") ?? null;
    const kind = kindOf(trailers, mergesBase);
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
