import { readFileSync, statSync } from "node:fs";
import { realpath } from "node:fs/promises";
import path from "node:path";
import { PawlError, tryOr } from "@pawl/errors";
import type { Environment } from "@pawl/process";
import { Git, withoutGitLocation } from "./git.ts";
import { mendWorktreeLinks } from "./linked-worktrees.ts";

export interface Repository {
  /** The top of the user's checkout. */
  root: string;
  /** The git folder that all of its checkouts share. The database knows the project by it. */
  commonDir: string;
  /** The checkout's own git folder. It differs from `commonDir` only in a linked worktree. */
  gitDir: string;
  git: Git;
}

export async function openRepository(cwd: string, env: Environment): Promise<Repository> {
  const git = new Git(cwd, withoutGitLocation(env));
  const { status, stdout, stderr } = await git.run(
    ["rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir", "--git-dir"],
    { accept: [128] },
  );
  const [root, commonDir, gitDir] = stdout.toString().split("\n");
  if (status === 0 && root && commonDir && gitDir) {
    await mendWorktreeLinks(commonDir);
    return { root, commonDir: await realpath(commonDir), gitDir, git: git.at(root) };
  }
  if (stderr.includes("not a git repository")) {
    throw new PawlError(
      "environment",
      `${cwd} is not a git repository.`,
      "Run `git init` there, or point Pawl at your project with -C DIR.",
    );
  }
  throw new PawlError(
    "environment",
    `Git cannot work in ${cwd}: ${stderr.trim()}`,
    "Start Pawl in a checkout in which `git status` works.",
  );
}

/** The git folder that a checkout names, even if that has gone and git cannot work there. */
export function commonDirOf(checkout: string): string | null {
  const link = path.join(checkout, ".git");
  return tryOr(null, () => {
    if (statSync(link).isDirectory()) return link;
    const gitDir = readFileSync(link, "utf8").replace(/^gitdir: |\n$/g, "");
    return path.resolve(checkout, gitDir).replace(/\/worktrees\/[^/]+$/, "");
  });
}

/** `merge-tree --write-tree` came with 2.38. */
export async function assertGitVersion(git: Git): Promise<string> {
  const version = /\d+\.\d+\S*/.exec(await git.text(["--version"]))?.[0] ?? "unknown";
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 2 || (major === 2 && minor >= 38)) return version;
  throw new PawlError("environment", `Git ${version} is too old.`, "Install git 2.38 or later.");
}

export async function readConfig(git: Git, ...args: string[]): Promise<string | null> {
  return (await git.text(["config", "--get", ...args], { accept: [1] })) || null;
}
