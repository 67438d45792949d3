import { PawlError } from "@pawl/errors";
import { defaultRemote, isAncestor, listRemoteBranches, type Branch, type Git } from "@pawl/git";
import type { RunRow } from "../store/runs.ts";

/**
 * Where to cut the branch of a run that ended after it had stored these commits as its tasks', but
 * before its branch was there. They may be on the remote's branch alone.
 */
export async function findCommitWith(
  git: Git,
  commits: readonly string[],
  { id, branch: name, baseCommit }: RunRow,
  local: Branch | null,
): Promise<string> {
  const remote = await defaultRemote(git);
  const theirs = remote === null ? undefined : (await listRemoteBranches(git, remote)).get(name);
  const canCatchUp =
    theirs &&
    (!local || (!local.checkedOutIn && (await isAncestor(git, local.commit, theirs.commit))));
  for (const candidate of [...(canCatchUp ? [theirs.commit] : []), local?.commit ?? baseCommit]) {
    const input = [...commits, `^${candidate}`, ""].join("\n");
    if ((await git.text(["rev-list", "-n1", "--stdin"], { input })) === "") return candidate;
  }
  throw new PawlError(
    "environment",
    `${name} lacks commits that run ${id} counts as landed, such as ${commits[0]?.slice(0, 12)}.`,
    `Merge the remote's ${name} into it, or start another run with --branch.`,
  );
}
