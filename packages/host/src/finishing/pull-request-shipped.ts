import { fetchCommit, resolveCommit, type Git } from "@pawl/git";

interface Branch {
  remote: string;
  head: string;
  base: string | null;
  /** After a squash or a rebase the base has none of the branch's commits, so only the forge can say. */
  mergedHead: string | null;
}

/** Which of a branch's commits have gone to the base already, and whether any work is left. */
export async function findShipped(
  git: Git,
  { remote, head, base, mergedHead }: Branch,
  commits: readonly string[],
): Promise<{ isShipped: (commit: string) => boolean; isAll: boolean }> {
  // A reviewer may have added to the pull request before merging it.
  if (mergedHead !== null && (await resolveCommit(git, mergedHead)) === null)
    await fetchCommit(git, remote, mergedHead);
  const gone = [base, mergedHead].flatMap((commit) => (commit === null ? [] : `^${commit}`));
  const left = (tips: readonly string[], ...flags: string[]): Promise<string> =>
    git.text(["rev-list", "--ignore-missing", ...flags, "--stdin"], {
      input: `${[...tips, ...gone].join("\n")}\n`,
    });
  const unsent = new Set((await left(commits)).split("\n"));
  return {
    isShipped: (commit) => !unsent.has(commit),
    // A sync after the merge is no new work.
    isAll: mergedHead !== null && (await left([head], "--no-merges", "--max-count=1")) === "",
  };
}
