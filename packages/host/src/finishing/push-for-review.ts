import type { RunRow, Task } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import {
  defaultRemote,
  isAncestor,
  pushBranch,
  readBranch,
  resolveCommit,
  type Git,
} from "@pawl/git";

export interface Pushed {
  /** The remote's name for the run's base; null if that is no branch. */
  base: string | null;
  /** Whether the branch ends in commits that the run has not verified. */
  beyondTip: boolean;
}

/** Pushes the run branch. Null if no task has landed that the base lacks. */
export async function pushForReview(
  git: Git,
  { branch, base, tip }: RunRow,
  tasks: readonly Task[],
  beforePush: (head: string) => Promise<unknown>,
): Promise<Pushed | null> {
  const head = (await readBranch(git, branch))?.commit;
  if (!head || tip === null || tasks.every((task) => task.snapshot.context.commit === null))
    return null;
  const baseCommit = await resolveCommit(git, base);
  if (baseCommit !== null && (await isAncestor(git, head, baseCommit))) return null;

  const remote = await defaultRemote(git);
  if (remote === null) {
    throw new PawlError(
      "environment",
      `There is no remote to push ${branch} to.`,
      "Add one called origin, or name one in git's `remote.pushDefault`.",
    );
  }
  await beforePush(head);
  await pushBranch(git, remote, branch, head);
  const ref = await git.text(["rev-parse", "--symbolic-full-name", "--end-of-options", base], {
    accept: [128],
  });
  return {
    base: /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/m.exec(ref)?.[1] ?? null,
    beyondTip: head !== tip,
  };
}
