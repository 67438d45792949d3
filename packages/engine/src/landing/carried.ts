import type { Leak } from "@pawl/contents";
import { changedFiles, resolveCommit, type Git } from "@pawl/git";
import type { Secret } from "@pawl/process";
import type { Undoing } from "../kinds/kind.ts";
import type { Flag, Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";
import type { Bookkeeping } from "../sources/bookkeeping.ts";
import { hasMarkers } from "../tip/merge-branches.ts";
import type { GuardVerdict } from "./guard.ts";

// What can be wrong with a change because it was made from earlier work, or from a merge or a revert.

/** A sentence for each of the files that has a conflict left in it. */
export async function withMarkers(
  git: Git,
  files: readonly string[],
  tree: string,
  parents: readonly string[],
): Promise<string[]> {
  const hits: string[] = [];
  for (const file of files)
    if (await hasMarkers(git, file, tree, parents))
      hits.push(`${file} still has conflict markers.`);
  return hits;
}

/**
 * The secrets of earlier attempts that this process cannot look for, since it lacks their values. An
 * agent's machine has looked again, so there only a file that is still the same counts.
 */
export async function inheritedLeaks(
  git: Git,
  { snapshot }: Task,
  { change, by }: Work,
  secrets: readonly Secret[],
): Promise<Leak[]> {
  const inherited: Leak[] = [];
  for (const { commit, leaks } of change ? (snapshot.context.leaked ?? []) : []) {
    const isKept = (await resolveCommit(git, commit)) !== null;
    const edited = isKept && change ? await changedFiles(git, commit, change.commit) : [];
    const isThere = ({ file, what }: Leak): boolean =>
      !secrets.some(({ source }) => what.endsWith(source)) &&
      (file.includes("[masked]")
        ? edited.length === 0 || by === "person"
        : !!change?.files.includes(file) && (by === "person" || !edited.includes(file)));
    inherited.push(...leaks.filter(isThere));
  }
  return inherited;
}

/** The files of an undone task that a revert leaves as they are, and whether that is all of them. */
export async function leftInPlace(
  git: Git,
  bookkeeping: Bookkeeping,
  { commits }: Undoing,
  [parent, tree]: [string, string],
): Promise<{ files: string[]; isAll: boolean }> {
  const touched = await Promise.all(
    commits.map((commit) => changedFiles(git, `${commit}^`, commit)),
  );
  const own = [...new Set(touched.flat())].filter((file) => !bookkeeping.paths.includes(file));
  const reverted = new Set(await changedFiles(git, parent, tree));
  const files = own.filter((file) => !reverted.has(file));
  return { files, isAll: files.length > 0 && files.length === own.length };
}

/** Rejects the change for these, or if a person has accepted it, flags it. */
export function withHits(verdict: GuardVerdict, hits: string[], isAccepted: boolean): GuardVerdict {
  if (hits.length === 0) return verdict;
  if (isAccepted) {
    const flags = hits.map((message): Flag => ({ kind: "guard", message }));
    return { ...verdict, flags: [...flags, ...verdict.flags] };
  }
  // Accepting waives all hits, so all of them are shown.
  const { failure } = verdict;
  const [others, waivable] =
    failure?.kind === "guard" ? [failure.hits, failure.waivable] : [[], true];
  return { ...verdict, failure: { kind: "guard", hits: [...hits, ...others], waivable } };
}
