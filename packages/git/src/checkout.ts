import { existsSync } from "node:fs";
import path from "node:path";
import type { Git } from "./git.ts";
import { excluding } from "./ignored.ts";
import { isGitlink, readIndex } from "./index-file.ts";

// Questions about the user's checkout. Nothing here writes to it.

/** Null on a detached HEAD. */
export async function currentBranch(git: Git): Promise<string | null> {
  const ref = await git.text(["symbolic-ref", "-q", "HEAD"], { accept: [1] });
  return ref === "" ? null : ref.replace(/^refs\/heads\//, "");
}

/** Whether the path can be committed: it is tracked or not ignored, and is in no submodule. */
export async function isCommittable(git: Git, file: string): Promise<boolean> {
  if (file.split("/").includes(".git")) return false;
  const { status } = await git.run(["check-ignore", "-q", "--", `./${file}`], { accept: [1, 128] });
  return status === 1;
}

/** Changed, staged and untracked paths. Normally a folder with nothing tracked in it is one entry. */
export async function uncommittedPaths(
  git: Git,
  untracked: "normal" | "all" = "normal",
): Promise<string[]> {
  const args = ["status", "--porcelain", "-z", "--no-renames", `--untracked-files=${untracked}`];
  return (await git.records(args)).map((record) => record.slice(3));
}

/** What the index holds, without submodules. A file in conflict comes once for each side. */
export async function trackedFiles(git: Git): Promise<string[]> {
  return (await readIndex(git)).filter((entry) => !isGitlink(entry)).map((entry) => entry.path);
}

/** Untracked paths, ignored or not. A folder with nothing tracked in it is one entry. */
export function untrackedPaths(git: Git): Promise<string[]> {
  return git.records(["ls-files", "-z", "--others", "--directory"]);
}

export function untrackedUnder(git: Git, folder: string): Promise<string[]> {
  return git.records(["--literal-pathspecs", "ls-files", "-z", "--others", "--", `${folder}/`]);
}

/** Untracked files that match patterns in the syntax of `.gitignore`. */
export function untrackedMatching(git: Git, patterns: readonly string[]): Promise<string[]> {
  if (patterns.length === 0) return Promise.resolve([]);
  const asksForPackages = patterns.some((pattern) => pattern.includes("node_modules"));
  const paths = asksForPackages ? [] : ["--", ":(exclude,glob)**/node_modules/**"];
  return git.records(["ls-files", "-z", "--others", "--ignored", ...excluding(patterns), ...paths]);
}

export function ignoredAmong(git: Git, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return Promise.resolve([]);
  const input = paths.join("\0");
  return git.records(["check-ignore", "-z", "--stdin"], { input, accept: [1] });
}

export function gitDirOf(git: Git): Promise<string> {
  return git.text(["rev-parse", "--absolute-git-dir"]);
}

/** A merge, rebase or the like that the user has not finished. */
export async function unfinishedOperation(git: Git): Promise<string | null> {
  const gitDir = await gitDirOf(git);
  const traces = {
    MERGE_HEAD: "merge",
    CHERRY_PICK_HEAD: "cherry-pick",
    REVERT_HEAD: "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
  };
  return (
    Object.entries(traces).find(([trace]) => existsSync(path.join(gitDir, trace)))?.[1] ?? null
  );
}
