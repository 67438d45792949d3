import { LRUCache } from "lru-cache";
import { GitError, type Git } from "./git.ts";
import { lines, type Framing } from "./persistent.ts";

export interface TreeEntry {
  mode: string;
  id: string;
}

/** One tree's entries. Names are bytes to git, and Latin-1 carries any of them through a string. */
export type Folder = ReadonlyMap<string, TreeEntry>;

export const folderMode = "040000";

const reader = ["cat-file", "--batch-command"];
const header = /^([0-9a-f]+) \w+ (\d+)\n/;

/** The object that a name stands for, or null if the repository lacks it. The name has one line. */
export async function findObject(git: Git, name: string): Promise<string | null> {
  const answer = await git.persistent(reader).ask(`info ${name}\n`, lines(1));
  return header.exec(answer.toString())?.[1] ?? null;
}

export async function readObject(git: Git, id: string): Promise<Buffer> {
  const answer = await git.persistent(reader).ask(`contents ${id}\n`, headerAndContent);
  const start = answer.indexOf("\n") + 1;
  if (!header.test(answer.toString("latin1", 0, start))) throw missing(id);
  return answer.subarray(start, -1);
}

export async function treeOf(git: Git, commit: string): Promise<string> {
  const tree = await findObject(git, `${commit}^{tree}`);
  if (tree === null) throw missing(commit);
  return tree;
}

/** A tree never changes, and each commit shares nearly all of its folders with the last. The size is in entries. */
const recentFolders = new LRUCache<string, Folder>({
  maxSize: 30_000,
  sizeCalculation: ({ size }) => size + 1,
});

export async function readFolder(git: Git, tree: string): Promise<Folder> {
  const known = recentFolders.get(tree);
  if (known) return known;
  const folder = parseTree(await readObject(git, tree), tree.length / 2);
  recentFolders.set(tree, folder);
  return folder;
}

export async function writeFolder(git: Git, folder: Folder): Promise<string> {
  const entries = [...folder].map(
    ([name, { mode, id }]) => `${mode} ${typeOf(mode)} ${id}\t${name}\0`,
  );
  const request = Buffer.from(`${entries.join("")}\0`, "latin1");
  const writer = git.persistent(["mktree", "-z", "--missing", "--batch"]);
  return (await writer.ask(request, lines(1))).toString().trim();
}

/** With a path, the project's filters and line-end rules for it apply, as in `git add`. */
export function writeBlob(git: Git, content: string | Uint8Array, path?: string): Promise<string> {
  const filters = path === undefined ? [] : [`--path=${path}`];
  return git.text(["hash-object", "-w", "--stdin", ...filters], { input: content });
}

const headerAndContent: Framing = (start) => {
  const end = start.indexOf("\n") + 1;
  const size = header.exec(start.toString("latin1", 0, end))?.[2];
  return end === 0 ? null : end + (size === undefined ? 0 : Number(size) + 1);
};

/** Each entry is a mode, a space, a name, a zero and the bytes of an id. */
function parseTree(tree: Buffer, idBytes: number): Folder {
  const folder = new Map<string, TreeEntry>();
  for (let at = 0; at < tree.length;) {
    const [space, zero] = [tree.indexOf(32, at), tree.indexOf(0, at)];
    const mode = tree.toString("latin1", at, space).padStart(6, "0");
    at = zero + 1 + idBytes;
    folder.set(tree.toString("latin1", space + 1, zero), {
      mode,
      id: tree.toString("hex", zero + 1, at),
    });
  }
  return folder;
}

function typeOf(mode: string): string {
  if (mode === folderMode) return "tree";
  return mode === "160000" ? "commit" : "blob";
}

function missing(name: string): GitError {
  return new GitError(reader, `${name} is not in the repository`);
}
