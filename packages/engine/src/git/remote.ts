import { PawlError } from "../error.ts";
import type { Git } from "./git.ts";
import { pushLfsObjects } from "./lfs.ts";
import { readConfig } from "./repository.ts";

const timeoutMs = 10 * 60_000;

export async function listRemotes(git: Git): Promise<string[]> {
  return (await git.text(["remote"])).split("\n").filter(Boolean);
}

/** Where a run branch goes and comes from. Null if there is no remote, or no telling which. */
export async function defaultRemote(git: Git): Promise<string | null> {
  const remotes = await listRemotes(git);
  if (remotes.length <= 1) return remotes[0] ?? null;
  const wanted = [await readConfig(git, "remote.pushDefault"), "origin"];
  return wanted.find((name) => name !== null && remotes.includes(name)) ?? null;
}

export async function pushRemote(git: Git): Promise<string> {
  const remote = await defaultRemote(git);
  if (remote !== null) return remote;
  throw new PawlError(
    "environment",
    "There is no remote for --push to push to.",
    "Add one called origin, name one in git's `remote.pushDefault`, or pass --no-push.",
  );
}

/** Also in a clone of one branch. A pattern that ends in `*` may match nothing. */
export async function fetchBranches(
  git: Git,
  remote: string,
  pattern: string,
  signal?: AbortSignal,
): Promise<void> {
  const refspec = `+refs/heads/${pattern}:refs/remotes/${remote}/${pattern}`;
  await git.run(
    [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-write-fetch-head",
      "--no-auto-gc",
      "--",
      remote,
      refspec,
    ],
    { timeoutMs, signal },
  );
}

/** Never forced. */
export async function pushBranch(
  git: Git,
  remote: string,
  branch: string,
  commit: string,
  signal?: AbortSignal,
): Promise<void> {
  await pushLfsObjects(git, remote, commit, { timeoutMs, signal });
  await git.run(
    ["push", "--quiet", "--no-follow-tags", "--", remote, `${commit}:refs/heads/${branch}`],
    { timeoutMs, signal },
  );
}

/** Such as `origin/main`. Null if there is no remote, or it has no branch yet. */
export async function remoteDefaultBranch(git: Git): Promise<string | null> {
  const remote = await defaultRemote(git);
  if (remote === null) return null;
  const head = await git.text(["ls-remote", "--symref", "--", remote, "HEAD"], {
    timeoutMs: 60_000,
  });
  const branch = /^ref: refs\/heads\/(\S+)\tHEAD\n[0-9a-f]+\t/.exec(head)?.[1];
  return branch === undefined ? null : `${remote}/${branch}`;
}
