import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import type { Git } from "../git.ts";
import type { Declaration } from "./declared.ts";

/** A worktree, or a submodule in it, as far as the submodules below need to know. */
export interface Parent {
  /** Works on its files, through an index of Pawl's own. */
  git: Git;
  /** From the top of the worktree. */
  path: string;
  /** The same place in the user's checkout. */
  usersFolder: string;
  /** The git folders of the user's clones of it. They are only ever read. */
  clones: string[];
  /** What relative URLs start from, unless it has a remote. */
  url: string;
  /** The folder that holds each submodule's `store`. */
  stores: string;
  /** If given, a submodule is fetched from no other address. */
  trustedUrls?: readonly string[];
}

export interface Submodule extends Parent, Declaration {
  /** What its parent points at. */
  commit: string;
  /** A repository that no agent works in: Pawl's index, and whatever had to be fetched. */
  store: string;
}

export function topParent(
  git: Git,
  user: { root: string; commonDir: string },
  stores: string,
): Parent {
  const clones = [...new Set([...gitDirIn(user.root), user.commonDir])];
  return { git, path: "", usersFolder: user.root, clones, url: user.root, stores };
}

export async function openSubmodule(
  parent: Parent,
  pointer: { path: string; id: string },
  declaration: Declaration = { name: pointer.path, urls: [], wanted: false },
): Promise<Submodule> {
  const fromTop = path.join(parent.path, pointer.path);
  const dir = path.join(parent.git.cwd, pointer.path);
  const hash = createHash("sha256").update(JSON.stringify(fromTop)).digest("hex");
  const store = path.join(parent.stores, hash.slice(0, 12));
  // Git makes this folder last.
  if (!existsSync(path.join(store, "objects"))) {
    await rm(store, { recursive: true, force: true });
    await mkdir(store, { recursive: true });
    await initRepository(parent.git.at(store), pointer.id, "--bare");
  }
  await rm(path.join(store, "index.lock"), { force: true });

  const usersFolder = path.join(parent.usersFolder, pointer.path);
  const clones = [
    ...gitDirIn(usersFolder),
    ...parent.clones.map((clone) => path.join(clone, "modules", declaration.name)),
  ].filter((clone) => existsSync(path.join(clone, "objects")));
  const urls = declaration.urls.filter((each) => parent.trustedUrls?.includes(each) ?? true);
  const url = urls[0] ?? usersFolder;
  const location = { GIT_DIR: store, GIT_WORK_TREE: dir, GIT_INDEX_FILE: `${store}/index` };
  return {
    ...declaration,
    urls,
    git: parent.git.at(dir, { ...location, ...borrowing(clones) }),
    path: fromTop,
    usersFolder,
    clones: [...new Set(clones)],
    url,
    stores: parent.stores,
    commit: pointer.id,
    store,
  };
}

/** Runs `git init` in git's working directory, with the hash format that `id` has. */
export async function initRepository(git: Git, id: string, ...flags: string[]): Promise<void> {
  const format = `--object-format=${id.length === 64 ? "sha256" : "sha1"}`;
  const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  await git.direct.run(["init", "--quiet", "--template=", format, ...flags], { env });
}

/** The environment in which git also sees the objects of these git folders. */
export function borrowing(gitDirs: readonly string[]): Record<string, string> {
  const quoted = gitDirs.map((gitDir) => JSON.stringify(path.join(gitDir, "objects")));
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: quoted.join(":") };
}

/** The git folder that a folder's `.git` is or names, if it has one. */
export function gitDirIn(folder: string): string[] {
  const link = path.join(folder, ".git");
  if (!existsSync(link)) return [];
  if (statSync(link).isDirectory()) return [link];
  const target = /^gitdir: (.+)/.exec(readFileSync(link, "utf8"))?.[1];
  return target === undefined ? [] : [path.resolve(folder, target)];
}
