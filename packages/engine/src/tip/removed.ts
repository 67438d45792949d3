import { PawlError } from "@pawl/errors";
import {
  commitsOnlyIn,
  commitsSaying,
  currentBranch,
  firstSubject,
  mergeBase,
  readReflog,
  resolveCommit,
  type Git,
  type ListedCommit,
} from "@pawl/git";
import { oneLine, shellQuote, shortList } from "@pawl/process";
import type { RunRow } from "../store/runs.ts";

type Run = Pick<RunRow, "id" | "branch" | "base" | "baseCommit"> &
  Partial<Pick<RunRow, "snapshot">>;

export async function assertNoneRemoved(
  git: Git,
  run: Run,
  tip: string,
  into?: string,
): Promise<void> {
  const refusal = await removedFromBase(git, run, tip, into);
  if (refusal) throw refusal;
}

/**
 * A refusal, if the tip holds commits that an amend, a reset or a rebase has taken off the base, or
 * off the branch `into`. Null if it holds none.
 */
export async function removedFromBase(
  git: Git,
  run: Run,
  tip: string,
  into?: string,
): Promise<PawlError | null> {
  // A base that is a tag or a commit's id cannot lose anything, and must not vouch for what `into` has lost.
  const base =
    (await resolveCommit(git, `refs/heads/${run.base}`)) ??
    (await resolveCommit(git, `refs/remotes/${run.base}`));
  const head = into === undefined ? null : await resolveCommit(git, `refs/heads/${into}`);
  // A run that ships takes the forge's commits, which the local base may not have yet.
  const { shipsTo } = run.snapshot?.context ?? {};
  const upstream = shipsTo ? await resolveCommit(git, `refs/remotes/${shipsTo}`) : null;
  const kept = [base, head, upstream].filter((commit) => commit !== null);
  if (kept.length === 0) return null;
  const incoming = await commitsOnlyIn(git, tip, kept);

  const names = new Set([...(base ? [run.base] : []), ...(into === undefined ? [] : [into])]);
  const former = new Set(base ? [await mergeBase(git, run.baseCommit, tip)] : []);
  for (const name of names)
    for (const { commit, subject } of await readReflog(git, name))
      if (!isMergeOf(run.branch, subject)) former.add(commit);
  const lost = withAncestors(incoming, former);
  const [newest] = lost;
  if (newest === undefined) return null;

  // To take a merge of the run back and make it again is no fault.
  const pawls = await commitsSaying(git, newest.commit, ["Pawl-Run: "]);
  const own = new Set(
    pawls.filter(({ trailers }) => trailers.get("Pawl-Run") === run.id).map(({ commit }) => commit),
  );
  const removed = lost.filter(
    ({ commit, parents, subject }) =>
      !own.has(commit) && parents.length < 2 && subject !== firstSubject,
  );
  if (removed.length === 0) return null;
  return refusalOf(run, base ? run.base : (into ?? ""), removed, await currentBranch(git));
}

/** As Pawl, `git merge` and `git pull` write it in a reflog. */
function isMergeOf(branch: string, subject: string): boolean {
  const words = subject.split(/:? /);
  return ["pawl", "merge", "pull"].includes(words[0] ?? "") && words.includes(branch);
}

/** Those of the commits that are among `tips` or lead to one. Children must come first. */
function withAncestors(
  commits: readonly ListedCommit[],
  tips: ReadonlySet<string | null>,
): ListedCommit[] {
  const reached = new Set(tips);
  for (const { commit, parents } of commits)
    if (reached.has(commit)) for (const parent of parents) reached.add(parent);
  return commits.filter(({ commit }) => reached.has(commit));
}

function refusalOf(
  { branch }: Run,
  base: string,
  removed: readonly ListedCommit[],
  current: string | null,
): PawlError {
  const named = removed.map(
    ({ commit, subject }) => `${commit.slice(0, 7)} (${oneLine(subject, 60)})`,
  );
  const [old, fresh, onto] = [branch, `${branch}-rebased`, base].map(shellQuote);
  const rebase = `git branch ${fresh} ${old} && git rebase --onto ${onto} ${removed[0]?.commit.slice(0, 12)} ${fresh} && git switch ${current === null ? "--detach" : shellQuote(current)}`;
  return new PawlError(
    "environment",
    `${branch} holds commits that have been removed from ${base}, and would bring them back: ${shortList(named, 5)}.`,
    `To leave them out, run \`${rebase}\`, and go on with \`pawl run --branch ${fresh}\`. To have them back, merge by hand with \`git merge ${old}\`.`,
  );
}
