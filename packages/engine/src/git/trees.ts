import type { FileChange, ProjectFiles } from "../ports/verifier.ts";
import { GitError, type Git } from "./git.ts";

export interface TreeEntry {
  mode: string;
  id: string;
}

/** A file's new entry, or null to remove it. */
export type TreeEdits = ReadonlyMap<string, TreeEntry | null>;

const folderMode = "040000";

export function treeOf(git: Git, commit: string): Promise<string> {
  return git.text(["rev-parse", `${commit}^{tree}`]);
}

export function emptyTree(git: Git): Promise<string> {
  return git.text(["mktree"]);
}

/** With a path, the project's filters and line-end rules for it apply, as in `git add`. */
export function writeBlob(git: Git, content: string | Uint8Array, path?: string): Promise<string> {
  const filters = path === undefined ? [] : [`--path=${path}`];
  return git.text(["hash-object", "-w", "--stdin", ...filters], { input: content });
}

export async function readFileAt(git: Git, commit: string, path: string): Promise<Buffer | null> {
  const { status, stdout } = await git.run(["cat-file", "blob", `${commit}:${path}`], {
    accept: [128],
  });
  return status === 0 ? stdout : null;
}

/** As a checkout would have it, after the project's filters. One that fails is an error. */
export async function readAsCheckedOut(
  git: Git,
  commit: string,
  path: string,
): Promise<Buffer | null> {
  if ((await readFileAt(git, commit, path)) === null) return null;
  return (await git.run(["cat-file", "--filters", `${commit}:${path}`])).stdout;
}

/** The entries of those paths that exist; of every file if none are given. */
export async function entriesAt(
  git: Git,
  tree: string,
  paths: readonly string[] = [],
): Promise<Map<string, TreeEntry>> {
  const args = ["--literal-pathspecs", "ls-tree", "-rz", "--full-tree", tree, "--", ...paths];
  return parseEntries((await git.run(args)).stdout.toString());
}

export function filesAt(git: Git, commit: string): ProjectFiles {
  return {
    async list(folder) {
      const args = ["ls-tree", "-z", "--name-only", `${commit}:${folder}`];
      return git.records(args, { accept: [128] });
    },
    read: async (path) => (await readFileAt(git, commit, path))?.toString() ?? null,
  };
}

export function changedFiles(git: Git, from: string, to: string): Promise<string[]> {
  return git.records(["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to]);
}

/** Rewrites only the folders on the way to the edits, so a repository's size does not matter. */
export async function editTree(git: Git, tree: string, edits: TreeEdits): Promise<string> {
  if (edits.size === 0) return tree;
  // Names are bytes to git. Latin-1 carries any of them through a string unharmed.
  const raw = [...edits].map(([path, entry]): Edit => [
    Buffer.from(path).toString("latin1"),
    entry,
  ]);
  return (await editFolder(git, tree, raw)) ?? emptyTree(git);
}

type Edit = [path: string, entry: TreeEntry | null];

async function editFolder(git: Git, tree: string | null, edits: Edit[]): Promise<string | null> {
  const listing = tree === null ? null : await git.run(["ls-tree", "-z", "--full-tree", tree]);
  const entries = parseEntries(listing?.stdout.toString("latin1") ?? "");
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

  if (entries.size === 0) return null;
  const lines = [...entries].map(
    ([name, { mode, id }]) => `${mode} ${typeOf(mode)} ${id}\t${name}\0`,
  );
  return git.text(["mktree", "-z", "--missing"], { input: Buffer.from(lines.join(""), "latin1") });
}

function typeOf(mode: string): string {
  if (mode === folderMode) return "tree";
  return mode === "160000" ? "commit" : "blob";
}

function parseEntries(listing: string): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  for (const [, mode = "", id = "", name = ""] of listing.matchAll(
    /(\d+) \w+ (\w+)\t([^\0]+)\0/g,
  )) {
    entries.set(name, { mode, id });
  }
  return entries;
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

/** Like `changedFiles`, with each renamed file as one change. */
export async function fileChanges(git: Git, from: string, to: string): Promise<FileChange[]> {
  const words = (
    await git.records(["diff-tree", "-r", "-z", "--name-status", "-M", from, to])
  ).values();
  const next = (): string => words.next().value ?? "";
  const changes: FileChange[] = [];
  for (const status of words) {
    const file = next();
    if (status.startsWith("R")) changes.push({ from: file, to: next() });
    else changes.push({ from: status === "A" ? null : file, to: status === "D" ? null : file });
  }
  return changes;
}
