import { pawlAuthor, writeCommit } from "./commits.ts";
import type { Git } from "./git.ts";
import { treeOf } from "./objects.ts";
import { mergeCommits, type Merge } from "./trees.ts";

/** A merge from a common ancestor of the caller's choice. Conflicts name the sides by their `standIns`. */
export async function mergeTrees(
  git: Git,
  ancestor: string,
  ours: string,
  theirs: string,
): Promise<Merge & { standIns: [ours: string, theirs: string] }> {
  // `merge-tree --merge-base` takes a newer git than Pawl asks for.
  const commit = async (files: string, parents: string[]): Promise<string> =>
    writeCommit(git, pawlAuthor, { tree: await treeOf(git, files), parents, message: files });
  const root = await commit(ancestor, []);
  const standIns = await Promise.all([commit(ours, [root]), commit(theirs, [root])]);
  return { ...(await mergeCommits(git, ...standIns)), standIns };
}
