import { readLine, type Git } from "@pawl/git";
import { readBranchLine } from "../reports/branch.ts";
import type { RunRow } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import { listTasks } from "../store/tasks.ts";
import { readHistory } from "./trailers.ts";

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

/** In the order in which they landed. */
export async function readBranchCommits(
  store: Store,
  git: Git,
  row: RunRow,
): Promise<BranchCommit[]> {
  const { tip, from, commits } = await readBranchLine(git, row);
  const changed = await readLine(git, tip, commits[0]?.parents.slice(0, 1) ?? [tip]);
  const changes = new Map(changed.map((each) => [each.commit, each.changes]));
  const undone = (await readHistory(git, `${commits[0]?.commit ?? tip}..${tip}`)).flatMap((entry) =>
    "reverts" in entry ? entry.reverts : (entry.undoes?.commits ?? []),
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
