import { rm } from "node:fs/promises";
import path from "node:path";
import { editedFiles } from "./edited.ts";
import { mendTrackedFolders } from "./folders.ts";
import { GitError, type Git, type GitOptions } from "./git.ts";
import { putInIndex, readIndex, type IndexEntry } from "./index-file.ts";
import { flatten } from "./submodules/flatten.ts";
import { inspect, type Inspection } from "./submodules/inspect.ts";
import type { Parent } from "./submodules/submodule.ts";
import { within } from "./untracked.ts";

export interface Snapshot {
  tree: string;
  /** What was changed inside submodules, and so is not in the tree. */
  stranded: string[];
}

/** Records a worktree's files in `index`, which holds the start commit and which `top.git` uses. */
export async function takeSnapshot(
  top: Parent,
  {
    index,
    summary,
    untracked,
  }: { index: string; summary: IndexEntry[]; untracked: string[] | null },
  exclusions: readonly string[],
): Promise<Snapshot> {
  const { git } = top;
  // Git refuses to look at a path whose folder has become a link.
  const hasLostFolders = mendTrackedFolders(git.cwd, summary).length > 0;
  const orphaned = hasLostFolders ? mendTrackedFolders(git.cwd, await readIndex(git)) : [];
  const inspection = await inspect(top, summary);
  await putInIndex(git, [...orphaned, ...inspection.dissolved].map(removal));

  const flat = await flatten(git, index, inspection.submodules);
  const listings = [
    untracked?.length === 0
      ? Promise.resolve({ added: [], inSubmodules: [] })
      : untrackedFiles(flat, inspection, [...exclusions, ...within(untracked)]),
    editedFiles(git, `${index}.originals`),
  ] as const;
  // If one fails, the other must be over before anyone tries again.
  await Promise.allSettled(listings);
  const [{ added, inSubmodules }, edited] = await Promise.all(listings);
  await runStrictly(git, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], {
    input: Buffer.concat([...edited, ...added].flatMap((file) => [file, Buffer.of(0)])),
  });
  await putInIndex(git, inspection.pointers);
  return {
    tree: await git.text(["write-tree"]),
    stranded: [...inspection.stranded, ...inSubmodules],
  };
}

async function untrackedFiles(
  git: Git,
  inspection: Inspection,
  exclusions: readonly string[],
): Promise<{ added: Buffer[]; inSubmodules: string[] }> {
  const args = ["ls-files", "-z", "--others", "--exclude-standard", ...exclusions];
  const listing = (await runStrictly(git, args)).toString("latin1").split("\0").filter(Boolean);
  const files = listing.map((name) => Buffer.from(name, "latin1"));

  // A nested repository, as a scaffolder makes, would hide its files, so its `.git` is removed.
  const nested = files.map(String).filter((name) => name.endsWith("/"));
  for (const dir of nested) await rm(path.join(git.cwd, dir, ".git"), { recursive: true });
  if (nested.length > 0) return untrackedFiles(git, inspection, exclusions);

  const isInside = (file: Buffer): boolean =>
    inspection.pointers.some((pointer) => file.toString().startsWith(`${pointer.path}/`));
  return {
    added: files.filter((file) => !isInside(file)),
    inSubmodules: files.filter(isInside).map(String),
  };
}

/** Git only warns of a folder that it cannot open or a name that it cannot store, and goes on. */
async function runStrictly(git: Git, args: string[], options?: GitOptions): Promise<Buffer> {
  const { stdout, stderr } = await git.run(args, options);
  if (/could not open directory|^Ignoring path/m.test(stderr)) throw new GitError(args, stderr);
  return stdout;
}

function removal(entry: IndexEntry): IndexEntry {
  return { ...entry, mode: "0" };
}
