import { isAncestor, resolveCommit, type Git, type Rename } from "@pawl/git";
import type { RunRow } from "../store/runs.ts";

/** What a run's branch is called now that its name is gone. Null if it was deleted. */
export async function renamedTo(
  git: Git,
  { branch, tip, createdAt }: RunRow,
  renames: readonly Rename[],
): Promise<string | null> {
  if (tip === null) return null;
  // Other branches may have had that name, before the run or after it.
  for (const rename of renames.filter(({ from }) => from === branch)) {
    if (rename.commit === tip) return rename.branch;
    if (rename.at > createdAt && (await holds(git, rename.commit, tip))) return rename.branch;
  }
  return null;
}

async function holds(git: Git, commit: string, tip: string): Promise<boolean> {
  return (await resolveCommit(git, tip)) !== null && isAncestor(git, tip, commit);
}
