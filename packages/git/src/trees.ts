import { posix } from "node:path";
import { GitError, type Git } from "./git.ts";
import {
  findObject,
  folderMode,
  readFolder,
  readObject,
  treeOf,
  writeFolder,
  type TreeEntry,
} from "./objects.ts";

/** One commit's files. Paths are relative to the root, with forward slashes. */
export interface ProjectFiles {
  /** The names in a folder (`""` is the root); empty if there is no such folder. */
  list(folder: string): Promise<string[]>;
  read(path: string): Promise<string | null>;
}

/** A file's new entry, or null to remove it. */
export type TreeEdits = ReadonlyMap<string, TreeEntry | null>;

export function emptyTree(git: Git): Promise<string> {
  return writeFolder(git, new Map());
}

export async function readFileAt(git: Git, commit: string, path: string): Promise<Buffer | null> {
  const entry = await entryAt(git, commit, path);
  return entry && /^1[02]0/.test(entry.mode) ? readObject(git, entry.id) : null;
}

/** The file as a checkout would have it, after the project's filters. A failing filter throws. */
export async function readAsCheckedOut(
  git: Git,
  commit: string,
  path: string,
): Promise<Buffer | null> {
  if ((await readFileAt(git, commit, path)) === null) return null;
  return (await git.run(["cat-file", "--filters", `${commit}:${path}`])).stdout;
}

/** The entries of those files that exist; of every file if there is no list. */
export async function entriesAt(
  git: Git,
  tree: string,
  paths?: readonly string[],
): Promise<Map<string, TreeEntry>> {
  const entries = new Map<string, TreeEntry>();
  const root = paths?.length ? await findObject(git, `${tree}^{tree}`) : null;
  for (const path of paths ?? []) {
    const entry = await entryIn(git, root, path);
    if (entry && entry.mode !== folderMode) entries.set(path, entry);
  }
  if (paths) return entries;

  const listing = await git.text(["ls-tree", "-rz", "--full-tree", tree]);
  for (const [, mode = "", id = "", name = ""] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g))
    entries.set(name, { mode, id });
  return entries;
}

/** The tree of a folder; null if the path is none. */
export async function folderAt(git: Git, tree: string, path: string): Promise<string | null> {
  const entry = await entryAt(git, tree, path);
  return entry?.mode === folderMode ? entry.id : null;
}

export function filesAt(git: Git, commit: string): ProjectFiles {
  let root: Promise<string | null> | undefined;
  return {
    async list(path) {
      const entry = await entryIn(git, await (root ??= findObject(git, `${commit}^{tree}`)), path);
      if (entry?.mode !== folderMode) return [];
      const names = [...(await readFolder(git, entry.id)).keys()];
      return names.map((name) => Buffer.from(name, "latin1").toString());
    },
    read: async (path) => (await readFileAt(git, commit, path))?.toString() ?? null,
  };
}

async function entryAt(git: Git, commit: string, path: string): Promise<TreeEntry | undefined> {
  return entryIn(git, await findObject(git, `${commit}^{tree}`), path);
}

async function entryIn(
  git: Git,
  root: string | null,
  path: string,
): Promise<TreeEntry | undefined> {
  let entry = root === null ? undefined : { mode: folderMode, id: root };
  for (const name of asBytes(posix.normalize(path)).split("/")) {
    if (name === "" || name === ".") continue;
    entry = entry?.mode === folderMode ? (await readFolder(git, entry.id)).get(name) : undefined;
  }
  return entry;
}

function asBytes(path: string): string {
  return Buffer.from(path).toString("latin1");
}

/** Rewrites only the folders on the way to the edits, so a repository's size does not matter. */
export async function editTree(git: Git, tree: string, edits: TreeEdits): Promise<string> {
  if (edits.size === 0) return tree;
  const raw = [...edits].map(([path, entry]): Edit => [asBytes(path), entry]);
  return (await editFolder(git, await treeOf(git, tree), raw)) ?? emptyTree(git);
}

type Edit = [path: string, entry: TreeEntry | null];

async function editFolder(git: Git, tree: string | null, edits: Edit[]): Promise<string | null> {
  const entries = new Map(tree === null ? [] : await readFolder(git, tree));
  const put = (name: string, entry: TreeEntry | null): unknown =>
    entry ? entries.set(name, entry) : entries.delete(name);

  const below = new Map<string, Edit[]>();
  for (const [path, entry] of edits) {
    const [name = "", ...rest] = path.split("/");
    if (rest.length === 0) put(name, entry);
    else below.set(name, [...(below.get(name) ?? []), [rest.join("/"), entry]]);
  }
  for (const [name, inner] of below) {
    const old = entries.get(name);
    const id = await editFolder(git, old?.mode === folderMode ? old.id : null, inner);
    if (id !== null || old?.mode === folderMode) put(name, id ? { mode: folderMode, id } : null);
  }

  return entries.size === 0 ? null : writeFolder(git, entries);
}

export interface Merge {
  /** With conflict markers in it, unless `conflicts` is empty. */
  tree: string;
  conflicts: string[];
}

export async function mergeCommits(git: Git, ours: string, theirs: string): Promise<Merge> {
  const args = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs];
  const { stdout, stderr } = await git.run(args, { accept: [1] });
  const [tree, ...conflicts] = stdout.toString().split("\0").filter(Boolean);
  // A bad commit also exits with 1, but prints no tree.
  if (tree === undefined) throw new GitError(args, stderr);
  return { tree, conflicts };
}
