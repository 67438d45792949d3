import { rm, stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GitError, type Git } from "./git.ts";
import { findObject } from "./objects.ts";
import { lines } from "./persistent.ts";

export type RefChange =
  /** With `from`, only if the ref is there now; `null` means that it must not exist. */
  | { ref: string; to: string; from?: string | null }
  | { ref: string; verify: string }
  | { remove: string; from?: string };

/**
 * Makes all of the changes or none. A draft must be published first. A lock that a killed git left
 * on one of these refs is removed.
 */
export async function updateRefs(git: Git, reason: string, changes: RefChange[]): Promise<void> {
  const input = changes.map((change) => `${instruction(change)}\n`).join("");
  const refs = changes.map((change) => ("remove" in change ? change.remove : change.ref));
  const args = [
    "-c",
    "core.fsync=reference",
    "update-ref",
    // A reflog is kept even in a bare repository, so that a rewritten branch can be put back.
    ...(refs.some((ref) => ref.startsWith("refs/heads/")) ? ["--create-reflog"] : []),
    "--no-deref",
    "-m",
    `pawl: ${reason}`,
    "--stdin",
  ];
  for (let tries = refs.length + 3; ; tries--) {
    try {
      await git.direct.persistent(args).ask(`start\n${input}commit\n`, lines(2));
      return;
    } catch (error) {
      const lock = lockInTheWay(error);
      // Git also locks HEAD, if that is on one of them.
      const isOwn = lock && [...refs, "HEAD"].some((ref) => lock.endsWith(`/${ref}.lock`));
      if (tries === 0 || !isOwn) throw error;
      await waitOutLock(path.resolve(git.cwd, lock));
    }
  }
}

export async function removeRefs(git: Git, reason: string, refs: readonly string[]): Promise<void> {
  const removals = refs.map((ref) => ({ remove: ref }));
  if (removals.length > 0) await updateRefs(git, reason, removals);
}

function instruction(change: RefChange): string {
  if ("remove" in change) return `delete ${change.remove} ${change.from ?? ""}`.trimEnd();
  if ("verify" in change) return `verify ${change.ref} ${change.verify}`;
  if (change.from === null) return `create ${change.ref} ${change.to}`;
  return `update ${change.ref} ${change.to} ${change.from ?? ""}`.trimEnd();
}

/** The object that a name stands for, or null. */
export async function resolve(git: Git, name: string): Promise<string | null> {
  // Only safe names go to the persistent git, since an odd one could end it for every caller.
  if (/^([0-9a-f]{40,64}|refs\/[\w./-]+)\^\{commit\}$/.test(name)) return findObject(git, name);
  const args = ["rev-parse", "-q", "--verify", "--end-of-options", name];
  return (await git.text(args, { accept: [1, 128] })) || null;
}

export function resolveCommit(git: Git, name: string): Promise<string | null> {
  return resolve(git, `${name}^{commit}`);
}

export interface Branch {
  commit: string;
  /** The worktree that has it checked out, unless that is one that Pawl 0.1.0 made. */
  checkedOutIn: string | null;
}

/** A pooled worktree is at `…/N/pawl-N`. */
export const worktreePrefix = "pawl-";
const pooledWorktree = new RegExp(`/(\\d+)/${worktreePrefix}\\1$`);

export function listBranches(git: Git, pattern = ""): Promise<Map<string, Branch>> {
  return branchesUnder(git, "refs/heads/", pattern);
}

export function listRemoteBranches(git: Git, remote: string): Promise<Map<string, Branch>> {
  return branchesUnder(git, `refs/remotes/${remote}/`, "");
}

async function branchesUnder(
  git: Git,
  prefix: string,
  pattern: string,
): Promise<Map<string, Branch>> {
  const format = "--format=%(refname)%00%(objectname)%00%(worktreepath)";
  const branches = new Map<string, Branch>();
  for (const line of (await git.text(["for-each-ref", format, prefix + pattern])).split("\n")) {
    const [ref, commit, worktree = ""] = line.split("\0");
    const checkedOutIn = worktree === "" || pooledWorktree.test(worktree) ? null : worktree;
    if (ref && commit) branches.set(ref.slice(prefix.length), { commit, checkedOutIn });
  }
  return branches;
}

export async function readBranch(git: Git, name: string): Promise<Branch | null> {
  return (await listBranches(git, name)).get(name) ?? null;
}

export async function isBranchName(git: Git, name: string): Promise<boolean> {
  if (name.startsWith("-") || name === "HEAD" || name === "@" || name.includes("\0")) return false;
  return git.asks(["check-ref-format", `refs/heads/${name}`]);
}

/** What the remotes call their default branch, and the usual names for one. */
export async function defaultBranches(git: Git): Promise<Set<string>> {
  const format = "--format=%(symref:lstrip=3)";
  const heads = await git.text(["for-each-ref", format, "refs/remotes/*/HEAD"]);
  return new Set(["main", "master", ...heads.split("\n").filter(Boolean)]);
}

/** The lock file that a git has failed at, if that is why it failed. */
export function lockInTheWay(error: unknown): string | undefined {
  if (!(error instanceof GitError)) return undefined;
  return /Unable to create '(.+)': File exists/.exec(error.stderr)?.[1];
}

/** No living git holds a ref's lock for this long. */
const staleLockMs = 2000;

/**
 * Waits until a ref's lock is let go, or is old enough to remove. Its age counts from when it was
 * made, or restarts in quick succession would each begin the wait again and never get past it.
 */
export async function waitOutLock(file: string): Promise<void> {
  // The disk's clock may be ahead of ours.
  const firstSeen = Date.now();
  const madeAt = async (): Promise<number | undefined> =>
    (await stat(file).catch(() => null))?.mtimeMs;
  const made = await madeAt();
  while (made !== undefined && made === (await madeAt())) {
    if (Date.now() - Math.min(made, firstSeen) >= staleLockMs) return rm(file, { force: true });
    await sleep(25);
  }
}
