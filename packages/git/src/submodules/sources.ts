import { PawlError } from "@pawl/errors";
import { GitError, type Git } from "../git.ts";
import { borrowing, type Submodule } from "./submodule.ts";

const fetchTimeoutMs = 10 * 60_000;
const branchesAndTags = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];

/** A git folder that has the submodule's commit. The network is the last resort. */
export async function findSource(submodule: Submodule): Promise<string> {
  const { clones, store, commit } = submodule;
  for (const gitDir of [...clones, store]) if (await holds(submodule, gitDir)) return gitDir;

  let problem = "your checkout names no URL for it";
  for (const url of submodule.urls) {
    for (const wanted of [branchesAndTags, [commit]]) {
      problem = (await fetch(submodule, url, wanted)) ?? problem;
      if (await holds(submodule, store)) return store;
    }
  }
  throw new PawlError(
    "environment",
    `The submodule ${submodule.path} needs commit ${commit.slice(0, 12)}, which your checkout lacks and git could not fetch: ${problem}`,
    `Run \`git submodule update --init --recursive\`, or leave it empty with \`git config "submodule.${submodule.name}.update" none\`.`,
  );
}

/** Whether the submodule's remote has the commit. Refs that an agent could have written are ignored. */
export async function isPublished(submodule: Submodule, commit: string): Promise<boolean> {
  const leadsTo = async (gitDir: string, refs: string): Promise<boolean> => {
    const args = ["for-each-ref", "--count=1", `--contains=${commit}`, refs];
    return (await inGitDir(submodule, gitDir).text(args, { accept: [128, 129] })) !== "";
  };
  for (const clone of submodule.clones)
    if (await leadsTo(clone, "refs/remotes/origin")) return true;
  for (const url of submodule.urls) {
    const problem = await fetch(submodule, url, branchesAndTags);
    if (problem === null && (await leadsTo(submodule.store, "refs"))) return true;
  }
  return false;
}

/** A git that sees only the objects of that git folder. */
export function inGitDir({ git }: Submodule, gitDir: string): Git {
  return git.at(git.cwd, { GIT_DIR: gitDir, ...borrowing([]) });
}

/** Whether that git folder has the commit with all its files, which a partial clone may lack. */
async function holds({ git, commit }: Submodule, gitDir: string): Promise<boolean> {
  const args = ["rev-list", "--quiet", "--objects", "--no-walk", commit, "--"];
  return (await git.run(args, { env: borrowing([gitDir]), accept: [128] })).status === 0;
}

/** Gives what went wrong, if anything. The store borrows nothing, so it outlives the user's clone. */
async function fetch(submodule: Submodule, url: string, wanted: string[]): Promise<string | null> {
  const args = ["fetch", "--quiet", "--prune", "--no-recurse-submodules", "--", url, ...wanted];
  // The URL comes from a file, so it gets the limits that `git submodule` puts on it.
  const options = { env: { GIT_PROTOCOL_FROM_USER: "0" }, timeoutMs: fetchTimeoutMs };
  try {
    await inGitDir(submodule, submodule.store).run(args, options);
    return null;
  } catch (error) {
    if (error instanceof GitError) return error.stderr.trim().slice(-1000);
    throw error;
  }
}
