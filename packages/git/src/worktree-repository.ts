import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Environment } from "@pawl/process";
import { shellQuote } from "@pawl/process/text";
import { configText, readUsersConfig, type Setting } from "./config.ts";
import { resetFolders } from "./folders.ts";
import { readRefs, writeRefs, type Ref } from "./ref-list.ts";
import type { Repository } from "./repository.ts";
import { globalSettings, worktreeSettings } from "./worktree-config.ts";

export interface RepositoryOptions {
  commit: string;
  /** Prefixes of the refs to copy besides the user's own. */
  refs: string[];
  moreRefs?: Ref[];
  lfsStorage?: string;
}

/** The user's refs that a worktree gets a copy of. The stash is private, so it is left out. */
const usersRefs = ["refs/heads", "refs/tags", "refs/remotes", "refs/notes", "refs/replace"];
const usersFiles = ["info/exclude", "info/attributes", "shallow"];
/** These filters keep file content in the git folder, which is not copied. Others keep a key there. */
const contentStores = ["lfs", "annex"];
const globalConfig = "global-config";
const programs = "bin";
const folders = ["hooks", "info", "objects/info", "refs/heads", programs];

/**
 * Makes the `.git` that agents, setup and rungs see, from nothing. It borrows the user's objects
 * and copies the rest, so nothing that is done to it reaches the user. It has no index yet.
 */
export async function makeRepository(
  repository: Repository,
  dir: string,
  { commit, refs: prefixes, moreRefs = [], lfsStorage }: RepositoryOptions,
): Promise<void> {
  const { git, root, commonDir } = repository;
  const gitDir = path.join(dir, ".git");
  const [config, refs] = await Promise.all([
    readUsersConfig(repository),
    readRefs(git, [...usersRefs, ...prefixes]),
  ]);
  resetFolders(gitDir, folders, path.dirname(dir));

  const files = {
    HEAD: `${commit}\n`,
    config: configText(worktreeSettings(config, { root, gitDir, commit, lfsStorage })),
    [globalConfig]: configText(globalSettings(config)),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(gitDir, name), text);
  borrowObjects(repository, dir);
  writeFileSync(path.join(gitDir, programs, "git"), gitScript(git.env.HOME), { mode: 0o755 });
  for (const from of new Set([commonDir, repository.gitDir]))
    for (const name of [...usersFiles, ...filterFolders(from, config.all)])
      if (existsSync(path.join(from, name)))
        cpSync(path.join(from, name), path.join(gitDir, name), {
          recursive: true,
          dereference: true,
        });
  await writeRefs(gitDir, [...refs, ...moreRefs]);
}

/** Whether the folder is in a worktree that any Pawl has made. */
export function isInWorktree(folder: string): boolean {
  if (existsSync(path.join(folder, ".git", globalConfig))) return true;
  return path.dirname(folder) !== folder && isInWorktree(path.dirname(folder));
}

/** Has a worktree's git read the project's objects, wherever those are now. */
export function borrowObjects({ git, commonDir }: Repository, dir: string): void {
  // The drafts come first, since an object only ever moves from there to the user's.
  const borrowed = [git.drafts?.folder, path.join(commonDir, "objects")].filter(Boolean);
  writeFileSync(path.join(dir, ".git/objects/info/alternates"), `${borrowed.join("\n")}\n`);
}

/** The variables that every command in that worktree gets. */
export function gitVariables(dir: string, { PATH }: Environment): Environment {
  return {
    ...(PATH && { PATH: `${path.join(dir, ".git", programs)}:${PATH}` }),
    GIT_CONFIG_GLOBAL: path.join(dir, ".git", globalConfig),
    // With its `.git` removed, git would look further up, where a repository of the user's may be.
    GIT_CEILING_DIRECTORIES: path.dirname(dir),
  };
}

/** Git's variable outranks HOME, but a test that sets its own HOME must get the settings there. */
function gitScript(home = ""): string {
  return `#!/bin/sh
here=\${0%/*}
[ "$HOME" = ${shellQuote(home)} ] || [ "$GIT_CONFIG_GLOBAL" != "\${here%/*}/${globalConfig}" ] || unset GIT_CONFIG_GLOBAL
rest=:$PATH:
case $rest in *:"$here":*) rest=\${rest%%:"$here":*}:\${rest#*:"$here":}; rest=\${rest#:}; PATH=\${rest%:};; esac
exec git "$@"
`;
}

/** A filter such as git-crypt looks for its key in a folder of its own name. */
function filterFolders(gitDir: string, settings: readonly Setting[]): string[] {
  const filters = settings
    .flatMap(([key]) => /^filter\.(.+)\.\w+$/.exec(key)?.[1] ?? [])
    .filter((filter) => !contentStores.includes(filter));
  if (filters.length === 0) return [];
  return readdirSync(gitDir).filter(
    (name) => !gitsOwn.test(name) && filters.some((filter) => `${filter}-`.startsWith(`${name}-`)),
  );
}

const gitsOwn = /^(config|hooks|index|info|logs|modules|objects|refs|worktrees)$/;
