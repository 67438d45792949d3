import path from "node:path";
import { compareTrees, entriesAt, findObject, treeOf, type Git } from "@pawl/git";

/** The path of each file in a commit, with the file's own name. */
export type TrackedFiles = ReadonlyMap<string, string>;

const lastListed = new WeakMap<Git, { tree: string; files: TrackedFiles }>();

/** Every request needs this list, so it is made once and then updated from the trees' differences. */
export async function trackedFiles(git: Git, commit: string): Promise<TrackedFiles> {
  const tree = await treeOf(git, commit);
  const last = lastListed.get(git);
  if (last?.tree === tree) return last.files;

  // The tree of a failed candidate may have been pruned.
  const isKnown = last !== undefined && (await findObject(git, last.tree)) !== null;
  const files = new Map(isKnown ? last.files : []);
  const add = (file: string): unknown => files.set(file, path.posix.basename(file));
  if (isKnown) {
    for (const { path: file, after } of (await compareTrees(git, last.tree, tree)).files)
      if (after) add(file);
      else files.delete(file);
  } else {
    for (const file of (await entriesAt(git, tree)).keys()) add(file);
  }
  lastListed.set(git, { tree, files });
  return files;
}

/** The files, at any depth, whose whole name matches. */
export function filesNamed(files: TrackedFiles, name: RegExp): string[] {
  const pattern = new RegExp(`^(?:${name.source})$`);
  const found: string[] = [];
  files.forEach((own, file) => pattern.test(own) && found.push(file));
  return found.toSorted();
}
