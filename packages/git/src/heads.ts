import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { tryOr } from "@pawl/errors";
import { currentBranch } from "./checkout.ts";
import { readBranch, resolveCommit, type Branch } from "./refs.ts";
import type { Repository } from "./repository.ts";

// A run asks these several times per task, so they read HEAD files and start git only if they must.

/** What HEAD holds in a repository that keeps its refs in a table. */
const placeholder = ".invalid";

/** The branch of the user's checkout; null on a detached HEAD. */
export async function checkoutBranch({ git, gitDir }: Repository): Promise<string | null> {
  const branch = branchIn(gitDir);
  return branch === null || branch === placeholder ? currentBranch(git) : branch;
}

/** The same as `readBranch`, but faster when no checkout has the branch. */
export async function readRunBranch(
  { git, commonDir }: Repository,
  name: string,
): Promise<Branch | null> {
  const commit = await resolveCommit(git, `refs/heads/${name}`);
  const mayBeOut = gitDirsOf(commonDir).some((dir) =>
    [name, placeholder].includes(branchIn(dir) ?? ""),
  );
  return commit === null || mayBeOut ? readBranch(git, name) : { commit, checkedOutIn: null };
}

function branchIn(gitDir: string): string | null {
  const head = tryOr("", () => readFileSync(path.join(gitDir, "HEAD"), "utf8"));
  return /^ref: refs\/heads\/(.+)$/.exec(head.trim())?.[1] ?? null;
}

function gitDirsOf(commonDir: string): string[] {
  const linked = path.join(commonDir, "worktrees");
  return [
    commonDir,
    ...tryOr([], () => readdirSync(linked).map((name) => path.join(linked, name))),
  ];
}
