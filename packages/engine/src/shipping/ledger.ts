import {
  changedFiles,
  commitsBeyond,
  entriesAt,
  mergeBase,
  readLine,
  resolveCommit,
  type Git,
  type LineCommit,
} from "@pawl/git";
import { PawlError } from "@pawl/errors";
import { groupBy } from "@pawl/plan";
import { kindOf } from "../kinds/kind-of.ts";
import { homesOf, isOut, type Slice } from "../machines/slice-machine.ts";
import type { Task } from "../machines/task.ts";
import { isBookkeeping, type Bookkeeping } from "../sources/bookkeeping.ts";
import type { RunView } from "../store/record.ts";
import { takenBackIn } from "../tip/history.ts";
import { readHistory } from "../tip/trailers.ts";
import { editedIn, foreignFiles, laterNames } from "./merges.ts";

/** A commit of the run branch that has something to ship. */
export interface Change {
  commit: string;
  /** Its place on the run branch. */
  order: number;
  /** Null for a person's commit, a plain revert, and one whose task has since been undone. */
  task: Task | null;
  /** Every path that it touches, and the names that the base has given them since. None is bookkeeping. */
  files: string[];
  /** As a forge lists them: a renamed file once. */
  shown: string[];
  created: string[];
  /** It is a merge or a mended revert, so it has no patch. Its files are taken from the tip. */
  isMend: boolean;
  /** The commit whose patch goes to the base in its place: a person's push, before it was fitted to the tip. */
  theirs?: string;
  /** The changes that it takes back. */
  reverts: string[];
}

/** What stands between the run branch and a commit of the base. */
export interface Ledger {
  tip: string;
  base: string;
  /** The last commit that both hold. */
  shared: string;
  /** All that has not come back to the run branch through the base, the oldest first. */
  changes: Change[];
  byCommit: ReadonlyMap<string, Change>;
  /** Those of them that `base` has. */
  shipped: Change[];
  touching: ReadonlyMap<string, Change[]>;
  /** The files of commits that the run was given and the base lacks, such as unpushed ones. They never ship. */
  foreign: ReadonlySet<string>;
  /** The last merge that needed more than git. */
  lastMend: string | null;
}

interface Parts {
  git: Git;
  bookkeeping: Bookkeeping;
  run: RunView;
  slices: readonly Slice[];
  /** Where the run's own history begins. */
  floor: string;
}

export async function readLedger(parts: Parts, tip: string, base: string): Promise<Ledger> {
  const { git, bookkeeping, run, slices, floor } = parts;
  const shared = await mergeBase(git, tip, base);
  if (shared === null) throw unrelated(run);
  const given = [...new Set([floor, run.row.baseCommit])];
  const line = await readLine(git, tip, [base, ...given]);
  const mergedIn = slices.flatMap(({ snapshot }) => snapshot.context.mergedIn ?? []);
  const notSynced = await commitsBeyond(git, mergedIn, tip);
  const notInBase = await commitsBeyond(git, mergedIn, base);
  const homes = homesOf(slices);
  const mergeOf = (commit: string): string | null =>
    homes.get(commit)?.snapshot.context.mergedIn ?? null;
  const hasLeft = (commit: string): boolean => {
    const home = homes.get(commit);
    return home !== undefined && (isOut(home) || home.snapshot.value === "merged");
  };

  const reverts = await revertsIn(git, `${floor}..${tip}`);
  const dropped = cancelledOut(reverts, hasLeft);
  const tasks = new Map(run.tasks.map((task) => [task.snapshot.context.commit, task]));
  const members = new Map(
    slices.flatMap(({ snapshot }) => snapshot.context.members.map((each) => [each.commit, each])),
  );
  const isWork = (file: string): boolean => !isBookkeeping(bookkeeping, file);
  const all = line.flatMap((entry, order): Change | [] => {
    const { commit } = entry;
    const merge = mergeOf(commit);
    if (merge !== null && !notSynced.has(merge)) return [];
    const task = tasks.get(commit) ?? null;
    const { theirs, mended } = members.get(commit) ?? {};
    const common = { commit, order, task, theirs, reverts: reverts.get(commit) ?? [] };
    if (mended) return { ...common, ...mendOf(mended) };
    if (entry.parents.length !== 1 || dropped.has(commit)) return [];
    return { ...common, ...filesOf(entry, isWork), isMend: false };
  });

  const foreign = await foreignFiles(git, given, line, shared);
  const differing = new Set((await changedFiles(git, shared, tip)).filter(isWork));
  const gone = all.flatMap(({ files }) => files).filter((file) => !differing.has(file));
  const names = await laterNames(git, [...new Set(gone)], line, shared);
  for (const change of all) {
    change.theirs &&= (await resolveCommit(git, change.theirs)) ?? undefined;
    const pushed = change.theirs ? await changedFiles(git, `${change.theirs}^`, change.theirs) : [];
    const known = [...change.files, ...pushed].flatMap((file) => names.get(file) ?? file);
    change.files = [...new Set(known)];
  }
  const changes = await withoutIdleFiles(git, all, { shared, differing, hasLeft });

  const touched = new Set(changes.flatMap(({ files }) => files));
  const left = new Set([...differing].filter((file) => !touched.has(file) && !foreign.has(file)));
  const mends = line.filter(({ commit, parents, trailers }) => {
    const task = tasks.get(commit);
    if (parents.length > 1) return !trailers.includes("Pawl-Sync");
    return dropped.has(commit) && task && kindOf(task.spec).undoes;
  });
  for (const mend of mends.filter(({ commit }) => !homes.has(commit)).reverse()) {
    const edited = left.size > 0 ? await editedIn(git, mend) : [];
    const files = edited.filter((file) => left.delete(file));
    const [{ commit }, order] = [mend, line.indexOf(mend)];
    const task = tasks.get(commit) ?? null;
    if (files.length > 0) changes.push({ commit, order, task, reverts: [], ...mendOf(files) });
  }
  changes.sort((one, other) => one.order - other.order);

  return {
    tip,
    base,
    shared,
    changes,
    byCommit: new Map(changes.map((change) => [change.commit, change])),
    shipped: changes.filter(({ commit }) => {
      const merge = mergeOf(commit);
      return merge !== null && !notInBase.has(merge);
    }),
    touching: groupBy(changes, ({ files }) => files),
    foreign,
    lastMend: mends.at(-1)?.commit ?? null,
  };
}

/** A slice's changes, in the order of the run branch. */
export function changesOf({ byCommit }: Ledger, { snapshot }: Slice): Change[] {
  const changes = snapshot.context.members.flatMap(({ commit }) => byCommit.get(commit) ?? []);
  return changes.sort((one, other) => one.order - other.order);
}

/** Its changes that the forge does not have yet. */
export function unsentOf(ledger: Ledger, slice: Slice): Change[] {
  const { version, members } = slice.snapshot.context;
  const pushed = members.flatMap(({ commit, theirs }) => (theirs ? commit : []));
  const there = new Set([...(version?.holds ?? []), ...pushed]);
  return changesOf(ledger, slice).filter(({ commit }) => !there.has(commit));
}

type Files = Pick<Change, "files" | "shown" | "created">;

function filesOf({ changes }: LineCommit, isWork: (file: string) => boolean): Files {
  const only = (files: (string | null)[]): string[] =>
    [...new Set(files)].filter((file): file is string => file !== null && isWork(file));
  return {
    files: only(changes.flatMap(({ from, to }) => [from, to])),
    shown: only(changes.map(({ from, to }) => to ?? from)),
    created: only(changes.map(({ from, to }) => (from === to ? null : to))),
  };
}

function mendOf(files: string[]): Files & { isMend: true } {
  return { files, shown: files, created: [], isMend: true };
}

/** What each undo, or a person's revert, takes back. */
async function revertsIn(git: Git, range: string): Promise<Map<string, string[]>> {
  const takenBack = [...takenBackIn(await readHistory(git, range))];
  return new Map(
    [...groupBy(takenBack, ([, { by }]) => [by])].map(([by, all]) => [
      by,
      all.map(([commit]) => commit),
    ]),
  );
}

/** Work that was taken back before anyone was asked to review it is left out, with its revert. */
function cancelledOut(
  reverts: ReadonlyMap<string, string[]>,
  hasLeft: (commit: string) => boolean,
): Set<string> {
  const pairs = [...reverts].map(([by, commits]) => [by, ...commits]);
  return new Set(pairs.filter((commits) => !commits.some(hasLeft)).flat());
}

/**
 * Leaves out a file that the tip has just as the base does, unless a part of its history has been
 * sent. Its changes cancel out or have reached the base another way, and one alone would undo that.
 */
async function withoutIdleFiles(
  git: Git,
  changes: readonly Change[],
  known: { shared: string; differing: ReadonlySet<string>; hasLeft: (commit: string) => boolean },
): Promise<Change[]> {
  const sent = new Set(
    changes.flatMap(({ commit, files }) => (known.hasLeft(commit) ? files : [])),
  );
  const same = changes
    .flatMap(({ files }) => files)
    .filter((file) => !known.differing.has(file) && !sent.has(file));
  // A file that neither has is made by one change and removed by another, and the first may need it.
  const idle = await entriesAt(git, known.shared, [...new Set(same)]);
  const busy = (files: string[]): string[] => files.filter((file) => !idle.has(file));
  return changes
    .map((change) => ({ ...change, files: busy(change.files), shown: busy(change.shown) }))
    .filter(({ files }) => files.length > 0);
}

function unrelated({ row }: RunView): PawlError {
  return new PawlError(
    "environment",
    `${row.branch} has no commit in common with the base on the forge.`,
    `Push ${row.base} there first, or name the right repository in \`forge.repo\`.`,
  );
}
