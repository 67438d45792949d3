import { statSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Git } from "./git.ts";
import { worktreePrefix } from "./refs.ts";

// Pawl 0.1.0 worked in linked worktrees. This deals with what a run of it may have left in a repository.

/** The committer's name in those worktrees, which git also wrote into reflogs. */
const attemptName = "Pawl attempt";

/** Not `git worktree prune`, which would also forget the user's worktrees on an unmounted disk. */
export async function unlinkWorktree(commonDir: string, dir: string): Promise<void> {
  for (const gitDir of await linkedGitDirs(commonDir)) {
    const link = await readFile(path.join(gitDir, "gitdir"), "utf8").catch(() => "");
    if (path.resolve(gitDir, link.trim()) === path.join(dir, ".git"))
      await rm(gitDir, { recursive: true, force: true });
  }
}

/** A crash can leave a `commondir` empty, and then git cannot even list branches. */
export async function mendWorktreeLinks(commonDir: string): Promise<void> {
  for (const gitDir of await linkedGitDirs(commonDir)) {
    const file = path.join(gitDir, "commondir");
    if (statSync(file, { throwIfNoEntry: false })?.size === 0) await writeFile(file, "../..\n");
  }
}

async function linkedGitDirs(commonDir: string): Promise<string[]> {
  const folder = path.join(commonDir, "worktrees");
  return (await readdir(folder).catch(() => []))
    .filter((name) => name.startsWith(worktreePrefix))
    .map((name) => path.join(folder, name));
}

/** Where a branch was before an attempt moved it, or `oldest`. Null if someone else moved it last. */
export async function beforeAttemptMoves(
  git: Git,
  branch: string,
  oldest: string,
): Promise<string | null> {
  const log = ["log", "-g", "-z", "-n1000", "--format=%H%n%gn%n%cn%n%gs"];
  const moves = await git.records([...log, `refs/heads/${branch}`, "--"]);
  const entries = moves.map((move) => move.split("\n"));
  // `git push .` drops the environment, and is known by the commit that it brings.
  const byOthers = entries.findIndex(
    ([, mover, committer, subject]) =>
      mover !== attemptName && !(committer === attemptName && subject === "push"),
  );
  return byOthers === 0 || entries.length === 0 ? null : (entries[byOthers]?.[0] ?? oldest);
}
