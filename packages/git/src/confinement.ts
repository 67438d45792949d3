import { mkdir } from "node:fs/promises";
import path from "node:path";
import { absoluteFolders } from "@pawl/process";
import { readUsersConfig } from "./config.ts";
import type { Git } from "./git.ts";
import type { Repository } from "./repository.ts";
import { readDeclarations } from "./submodules/declared.ts";

// Pawl's git is outside the sandbox, so it must not act on what an agent has written inside.

/** A filter's command may name a script or a module by the current folder. */
const inCheckout = `unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE; cd "$PAWL_CHECKOUT" || exit 1;`;
/** LFS reads addresses from the work tree's `.lfsconfig`, and a file's size from the current folder. */
const inEmptyFolder = `unset GIT_INDEX_FILE; export GIT_WORK_TREE="$PAWL_EMPTY"; cd "$PAWL_EMPTY" || exit 1;`;

/** The same git, but its filters run away from the worktree. They get a file's content on their input. */
export async function confine(git: Git, repository: Repository, empty: string): Promise<Git> {
  const { all } = await readUsersConfig(repository);
  const filters = all.flatMap(([key, command]) => {
    const name = /^filter\.(.+)\.(clean|smudge|process)$/.exec(key)?.[1];
    if (name === undefined) return [];
    return `${key}=${command ? `${name === "lfs" ? inEmptyFolder : inCheckout} ${command}` : ""}`;
  });
  await mkdir(empty, { recursive: true });
  const env = {
    PAWL_CHECKOUT: repository.root,
    PAWL_EMPTY: empty,
    PATH: git.env.PATH && absoluteFolders(git.env.PATH).join(path.delimiter),
  };
  return git.at(git.cwd, env, filters);
}

/** Where the user's own checkout says that submodules come from. */
export async function usersSubmoduleUrls(repository: Repository): Promise<string[]> {
  const declared = await readDeclarations(repository.git, repository.root);
  const { all } = await readUsersConfig(repository);
  return [
    ...[...declared.values()].flatMap(({ urls }) => urls),
    ...all.flatMap(([key, url]) => (url && /^submodule\..+\.url$/.test(key) ? url : [])),
  ];
}
