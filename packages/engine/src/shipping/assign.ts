import { isDeepStrictEqual } from "node:util";
import { groupBy } from "@pawl/plan";
import { kindOf } from "../kinds/kind-of.ts";
import type { Member } from "../machines/slice-events.ts";
import { isDraft, isOut, type Slice } from "../machines/slice-machine.ts";
import type { Grouping } from "./group.ts";
import type { Change } from "./ledger.ts";

/** What a slice is to hold. With no `id` it is a new one, and with no members it goes. */
export interface Filling {
  id: string | null;
  group: string;
  members: Member[];
}

interface Bin extends Filling {
  slice: Slice | null;
  /** Null if it takes only what belongs to it. */
  files: Set<string> | null;
}

export interface Rules {
  groupOf: Grouping;
  maxFiles: number;
}

/** Finds a slice for each change that has none, and gives the slices that differ. Pure. */
export function assign(
  slices: readonly Slice[],
  changes: readonly Change[],
  { groupOf, maxFiles }: Rules,
): Filling[] {
  const live = new Map(changes.map((change) => [change.commit, change]));
  const bins = slices.map((slice) => binOf(slice, live));
  const homes = new Map(bins.flatMap((bin) => bin.members.map(({ commit }) => [commit, bin])));
  const lastOf = new Map(bins.flatMap((bin) => (bin.files ? [[bin.group, bin]] : [])));
  const askedBy = new Map(
    bins.flatMap((bin) => {
      const { value, context } = bin.slice?.snapshot ?? {};
      const errands = value === "merged" ? [] : (context?.errands ?? []);
      return errands.map(({ hash, change }) => [hash, { bin, theirs: change }] as const);
    }),
  );
  const families = groupBy(changes, ({ task }) =>
    task ? [kindOf(task.spec).revises ?? task.id] : [],
  );

  function put(bin: Bin, change: Change, theirs?: string | null): void {
    bin.members.push({ ...memberOf(change), ...(theirs && { theirs }) });
    homes.set(change.commit, bin);
    for (const file of change.shown) bin.files?.add(file);
  }
  function newBin(group: string): Bin {
    const bin = { id: null, slice: null, group, members: [], files: new Set<string>() };
    bins.push(bin);
    return bin;
  }

  for (const change of changes.filter(({ commit }) => !homes.has(commit))) {
    const asked = askedBy.get(change.task?.spec.hash ?? "");
    const revises = change.task && kindOf(change.task.spec).revises;
    const family = revises ? (families.get(revises) ?? []) : [];
    const related = [...change.reverts, ...family.map(({ commit }) => commit)];
    const earlier = related.flatMap((commit) => homes.get(commit) ?? []);
    const home =
      asked?.bin ?? earlier.find(({ slice }) => !slice || isDraft(slice) || isOut(slice));
    if (home) {
      put(home, change, asked?.theirs);
      continue;
    }
    const rejected = family.filter(
      ({ commit }) => homes.get(commit)?.slice?.snapshot.value === "closed",
    );
    // A task that is revised after a rejection goes out again, with its revision and nothing else.
    if (rejected.length > 0) {
      const bin = newBin(earlier[0]?.group ?? "");
      for (const each of [...rejected, change]) put(bin, each);
      continue;
    }
    const group = groupOf(change.shown, change.task?.id ?? change.commit.slice(0, 7));
    const last = lastOf.get(group);
    const files = last?.files;
    const fits =
      files && files.size + change.shown.filter((file) => !files.has(file)).length <= maxFiles;
    const bin = last && fits ? last : newBin(group);
    lastOf.set(group, bin);
    put(bin, change);
  }
  return bins
    .filter(({ slice, members }) => !isDeepStrictEqual(members, slice?.snapshot.context.members))
    .map(({ id, group, members }) => ({ id, group, members }));
}

export function memberOf({ commit, task, isMend, files }: Change): Member {
  return { commit, task: task?.id ?? null, ...(isMend && { mended: files }) };
}

export function filesIn(changes: readonly Change[]): Set<string> {
  return new Set(changes.flatMap(({ shown }) => shown));
}

function binOf(slice: Slice, live: ReadonlyMap<string, Change>): Bin {
  const { id, snapshot } = slice;
  const { group, members } = snapshot.context;
  if (!isDraft(slice)) return { id, slice, group, members: [...members], files: null };
  const changes = members.flatMap(({ commit }) => live.get(commit) ?? []);
  return { id, slice, group, members: changes.map(memberOf), files: filesIn(changes) };
}
