import { editTree, readFileAt, resolveCommit, type Git } from "@pawl/git";
import { unpackFolder } from "@pawl/plan";
import { withFiles, type Bookkeeping } from "./bookkeeping.ts";
import { mayBeTask, taskFilesAt } from "./folder.ts";

/** The files that hold a plan's marks, by their paths in the repository. */
export function planFilesOf(plan: string, bytes: Uint8Array): [string, Uint8Array][] {
  const folder = unpackFolder(bytes);
  if (folder === null) return [[plan, bytes]];
  return [...folder].flatMap(([name, content]) =>
    mayBeTask(name) ? [[`${plan}/${name}`, content]] : [],
  );
}

/** Puts the plan's bytes into a tree: one file, or the task files of a folder. `base` is the run's. */
export async function withPlan(
  git: Git,
  tree: string,
  { plan, paths }: Bookkeeping,
  bytes: Uint8Array,
  base: string,
): Promise<string> {
  if (plan === null) return tree;
  const folder = unpackFolder(bytes);
  const own = new Set(paths);
  const changed = new Map<string, Uint8Array>();
  for (const [file, content] of planFilesOf(plan, bytes)) {
    if (own.has(file) && !(await readFileAt(git, tree, file))?.equals(content))
      changed.set(file, content);
  }
  const written = await withFiles(git, tree, changed);
  if (folder === null) return written;

  const others = (await taskFilesAt(git, tree, plan)).filter((name) => !folder.has(name));
  const gone = others.length === 0 ? [] : await withoutNewer(git, plan, others, base);
  return editTree(git, written, new Map(gone.map((name) => [`${plan}/${name}`, null])));
}

/**
 * A task file that the checkout lacks was removed there or made by an agent, and goes. It stays if
 * someone has added it to the base since the checkout was last pulled.
 */
async function withoutNewer(
  git: Git,
  folder: string,
  names: string[],
  base: string,
): Promise<string[]> {
  const filesOn = async (ref: string): Promise<string[]> => {
    const commit = await resolveCommit(git, ref);
    return commit === null ? [] : taskFilesAt(git, commit, folder);
  };
  const known = new Set(await filesOn("HEAD"));
  const onBase = [...(await filesOn(base)), ...(await filesOn(`${base}@{upstream}`))];
  const newer = new Set(onBase.filter((name) => !known.has(name)));
  return names.filter((name) => !newer.has(name));
}
