import path from "node:path";
import { PawlError } from "@pawl/errors";
import { GitError, type Git } from "./git.ts";
import { pushLfsObjects } from "./lfs.ts";
import { lockInTheWay, waitOutLock } from "./refs.ts";
import { readConfig } from "./repository.ts";

const timeoutMs = 10 * 60_000;
/** What git says, depending on its version, when another fetch or push has just moved the same ref. */
const lostRace = /cannot lock ref|unable to update local ref|incorrect old value|already exists/;
const mostTries = 3;
const fetchFlags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc"];

export async function listRemotes(git: Git): Promise<string[]> {
  return (await git.text(["remote"])).split("\n").filter(Boolean);
}

/** Each remote's addresses, after `insteadOf`. They may hold credentials. */
export async function remoteAddresses(
  git: Git,
): Promise<{ name: string; url: string; pushUrl: string }[]> {
  const listed = await git.text(["remote", "--verbose"]);
  const pairs = listed.matchAll(/^(\S+)\t(.+) \(fetch\).*\n\1\t(.+) \(push\)$/gm);
  return [...pairs].map(([, name = "", url = "", pushUrl = ""]) => ({ name, url, pushUrl }));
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

/** Works in a single-branch clone too. A pattern that ends in `*` may match nothing. */
export async function fetchBranches(
  git: Git,
  remote: string,
  pattern: string,
  signal?: AbortSignal,
): Promise<void> {
  const refspec = `+refs/heads/${pattern}:refs/remotes/${remote}/${pattern}`;
  const fetch = ["fetch", ...fetchFlags, "--", remote, refspec];
  const cleared = new Set<string>();
  const fetchPastLocks = (): Promise<unknown> =>
    git.direct.run(fetch, { timeoutMs, signal }).catch(async (error: unknown) => {
      // A fetch or a push that was killed may have left one on each ref that it was moving.
      const lock = lockInTheWay(error);
      if (!lock?.includes(`refs/remotes/${remote}/`) || cleared.has(lock)) throw error;
      cleared.add(lock);
      await waitOutLock(path.resolve(git.cwd, lock));
      return fetchPastLocks();
    });
  await despiteRaces(fetchPastLocks);
}

async function despiteRaces(transfer: () => Promise<unknown>): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await transfer();
      return;
    } catch (error) {
      if (tries === mostTries || !(error instanceof GitError && lostRace.test(error.stderr)))
        throw error;
    }
  }
}

/** Brings a commit that no branch may hold any more, and moves no ref. False if it cannot be had. */
export async function fetchCommit(git: Git, remote: string, commit: string): Promise<boolean> {
  const fetch = ["fetch", ...fetchFlags, "--no-recurse-submodules", "--", remote, commit];
  return (await git.direct.run(fetch, { timeoutMs, accept: [1, 128] })).status === 0;
}

/** The push is never forced. That of a Pawl that was killed may still be under way, and get there first. */
export async function pushBranch(
  git: Git,
  remote: string,
  branch: string,
  commit: string,
  signal?: AbortSignal,
): Promise<void> {
  await pushLfsObjects(git, remote, commit, { timeoutMs, signal });
  const refspec = `${commit}:refs/heads/${branch}`;
  const push = ["push", "--quiet", "--no-follow-tags", "--", remote, refspec];
  await despiteRaces(() => git.run(push, { timeoutMs, signal }));
}

/** Moves a remote's branch, by force if need be, but only from where it was seen. Null is a new branch. */
export async function replaceBranch(
  git: Git,
  remote: string,
  branch: string,
  { from, to }: { from: string | null; to: string },
  signal?: AbortSignal,
): Promise<void> {
  const ref = `refs/heads/${branch}`;
  const lease = `--force-with-lease=${ref}:${from ?? ""}`;
  await pushLfsObjects(git, remote, to, { timeoutMs, signal });
  await git.run(["push", "--quiet", "--no-follow-tags", lease, "--", remote, `${to}:${ref}`], {
    timeoutMs,
    signal,
  });
}

/** Where those of the branches are that the remote has. */
export async function remoteHeads(
  git: Git,
  remote: string,
  branches: readonly string[],
  signal?: AbortSignal,
): Promise<Map<string, string>> {
  if (branches.length === 0) return new Map();
  const refs = branches.map((branch) => `refs/heads/${branch}`);
  const args = ["ls-remote", "--heads", "--", remote, ...refs];
  const listed = await git.text(args, { timeoutMs, signal });
  const pairs = listed.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm);
  return new Map([...pairs].map(([, commit = "", name = ""]) => [name, commit]));
}

/**
 * A server's checkout is seldom pulled, so its base is the remote's branch of that name, or with no
 * name the remote's default one. What the remote has no branch for stays as it was given.
 */
export async function servedBase(git: Git, named: string | undefined): Promise<string | undefined> {
  const remote = await defaultRemote(git);
  if (remote === null || named?.startsWith("refs/") || named?.startsWith(`${remote}/`))
    return named;
  const list = (...args: string[]): Promise<string> =>
    git.text(["ls-remote", ...args], { timeoutMs: 60_000 });
  if (named === undefined) {
    const head = await list("--symref", "--", remote, "HEAD");
    // A remote with no branch yet names none.
    const branch = /^ref: refs\/heads\/(\S+)\tHEAD\n[0-9a-f]+\t/.exec(head)?.[1];
    return branch && `${remote}/${branch}`;
  }
  const ref = `refs/heads/${named}`;
  const heads = await list("--", remote, ref);
  return heads.split("\n").some((line) => line.endsWith(`\t${ref}`)) ? `${remote}/${named}` : named;
}
