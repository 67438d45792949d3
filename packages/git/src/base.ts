import { PawlError } from "@pawl/errors";
import { pawlAuthor, writeCommit } from "./commits.ts";
import type { Git } from "./git.ts";
import { isBranchName, readBranch, resolveCommit } from "./refs.ts";
import { fetchBranches, listRemotes } from "./remote.ts";
import { emptyTree } from "./trees.ts";

export async function resolveBase(git: Git, base: string): Promise<string> {
  const commit = await resolveCommit(git, base);
  if (commit !== null) return commit;
  throw new PawlError(
    "usage",
    `The base ${JSON.stringify(base)} is not a branch, tag or commit here.`,
    "Give --base one that `git log` knows, or leave it out to start from the current branch.",
  );
}

/** A base such as `origin/main` means the remote's branch as it is now. */
export async function fetchBase(git: Git, base: string | undefined): Promise<void> {
  if (!base?.includes("/") || (await readBranch(git, base)) !== null) return;
  const remote = (await listRemotes(git)).find((name) => base.startsWith(`${name}/`));
  const branch = base.slice((remote?.length ?? 0) + 1);
  if (remote && (await isBranchName(git, branch))) await fetchBranches(git, remote, `${branch}*`);
}

export const firstSubject = "Start from an empty project";

/** A worktree needs a commit, and a new project has none. */
export async function firstCommit(git: Git): Promise<string> {
  const draft = { tree: await emptyTree(git), parents: [], message: firstSubject };
  return writeCommit(git, pawlAuthor, draft);
}
