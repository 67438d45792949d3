import * as fs from "node:fs";
import path from "node:path";
import { tryOr } from "@pawl/errors";
import {
  makeTemporaryFolder,
  newMarker,
  removeTemporaryFolder,
  supervise,
  type ProcessEnding,
} from "@pawl/process";
import { firstCommit } from "./base.ts";
import { pawlAuthor, writeCommit } from "./commits.ts";
import { Git } from "./git.ts";
import { mirrorCheckout } from "./mirror.ts";
import { resolveCommit } from "./refs.ts";
import type { Repository } from "./repository.ts";
import { gitVariables, makeRepository } from "./worktree-repository.ts";

export interface HookCall {
  message: string;
  /** The hook sees this as the current branch. */
  branch: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

export interface HookResult {
  ending: ProcessEnding;
  output: string;
}

/** Tools that would install what is missing, and so write to the user's own dependencies. */
const noInstalls = {
  npm_config_yes: "false",
  npm_config_verify_deps_before_run: "false",
  pnpm_config_verify_deps_before_run: "false",
  UV_NO_SYNC: "1",
};

/** The hook is run for each commit, so the cost of its copies must not grow with the checkout. */
const mostCopies = 500;
const mostCopiedBytes = 16_000_000;

/** The `commit-msg` hook that `git commit` would run in the checkout. */
export async function findCommitHook({ git, root }: Repository): Promise<string | null> {
  // Pawl's usual settings hide the user's `core.hooksPath`.
  const folder = await new Git(root, git.env, []).text(["rev-parse", "--git-path", "hooks"]);
  return tryOr(null, () => {
    const hook = path.join(fs.realpathSync(path.resolve(root, folder)), "commit-msg");
    fs.accessSync(hook, fs.constants.X_OK);
    return hook;
  });
}

/**
 * Runs the hook in a mirror of the checkout that has a repository of its own. In the checkout itself,
 * pre-commit would stash the user's edits, and lefthook would rewrite their hooks.
 */
export async function runCommitHook(
  repository: Repository,
  hook: string,
  { message, branch, timeoutMs, signal = new AbortController().signal }: HookCall,
): Promise<HookResult> {
  const { git, root } = repository;
  const scratch = await makeTemporaryFolder(git.env);
  try {
    const dir = path.join(scratch, "checkout");
    await makeEmptyRepository(repository, dir, branch);
    const inner = hook.startsWith(`${root}/`) ? path.relative(root, hook) : null;
    await mirrorCheckout(repository, dir, inner && path.dirname(inner));
    replaceLinks(root, dir);
    // Some hooks read this file by its name, and ignore their argument.
    const file = ".git/COMMIT_EDITMSG";
    fs.writeFileSync(path.join(dir, file), `${message}\n`);

    const own = inner === null ? hook : path.join(dir, inner);
    const { ending, stdoutTail, stderrTail } = await supervise({
      // As git does, the shell runs a hook that has no `#!` line.
      command: ["/bin/sh", "-c", '"$0" "$1"', fs.existsSync(own) ? own : hook, file],
      cwd: dir,
      env: {
        ...git.env,
        ...gitVariables(dir, git.env),
        ...noInstalls,
        GIT_EDITOR: ":",
        PYTHONDONTWRITEBYTECODE: "1",
        LC_ALL: undefined,
      },
      supervision: { marker: newMarker(), logFile: path.join(scratch, "log"), signal, timeoutMs },
    });
    return { ending, output: `${stdoutTail}\n${stderrTail}`.replaceAll(dir, root).trim() };
  } finally {
    await removeTemporaryFolder(scratch);
  }
}

/**
 * A write through one of the mirror's links would reach the checkout, so they become copies, from the
 * top down. Installed packages stay linked, as does whatever does not fit.
 */
function replaceLinks(root: string, dir: string): void {
  let [copies, bytes] = [mostCopies, mostCopiedBytes];
  const folders = [""];
  const replace = (name: string): void => {
    const [from, to] = [path.join(root, name), path.join(dir, name)];
    const stats = fs.lstatSync(from);
    if (stats.isFile() && stats.size <= bytes) {
      fs.accessSync(from, fs.constants.R_OK);
      bytes -= stats.size;
      fs.unlinkSync(to);
      fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    } else if (stats.isDirectory() && path.basename(name) !== "node_modules") {
      const entries = fs.readdirSync(from);
      if (entries.length > copies || entries.includes("pyvenv.cfg")) return;
      fs.unlinkSync(to);
      fs.mkdirSync(to);
      for (const entry of entries.filter((one) => one !== ".git"))
        fs.symlinkSync(path.join(from, entry), path.join(to, entry));
      folders.push(name);
    }
  };
  for (const folder of folders) {
    for (const entry of fs.readdirSync(path.join(dir, folder), { withFileTypes: true })) {
      const name = path.join(folder, entry.name);
      if (entry.isDirectory() && name !== ".git") folders.push(name);
      else if (entry.isSymbolicLink() && copies-- > 0) tryOr(undefined, () => replace(name));
    }
  }
}

/** It tracks no file, so a hook finds nothing to stash or to restore. */
async function makeEmptyRepository(
  repository: Repository,
  dir: string,
  branch: string,
): Promise<void> {
  const commit =
    (await resolveCommit(repository.git, "HEAD")) ?? (await firstCommit(repository.git));
  await makeRepository(repository, dir, { commit, refs: [] });
  const git = repository.git.at(dir, { GIT_DIR: path.join(dir, ".git") });
  const tree = await git.text(["mktree"]);
  const empty = await writeCommit(git, pawlAuthor, { tree, parents: [commit], message: "Empty" });
  await git.run(["update-ref", `refs/heads/${branch}`, empty]);
  await git.run(["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
}
