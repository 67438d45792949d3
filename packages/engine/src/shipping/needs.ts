import { isDraft, waitsFor, type Slice } from "../machines/slice-machine.ts";
import { filesIn } from "./assign.ts";
import { changesOf, type Change, type Ledger } from "./ledger.ts";

/**
 * Finds a change that `own` needs in order to pass, among `others` in the order of the run branch.
 * Each beginning of that order has passed once, so it looks for the shortest with which `own` does.
 * Null if it is red with all of them.
 */
export async function findNeed(
  own: readonly Change[],
  others: readonly Change[],
  passesWith: (more: readonly Change[]) => Promise<boolean>,
): Promise<Change | null> {
  const declared = new Set(own.flatMap(({ task }) => task?.spec.dependsOn ?? []));
  const likely = others.findLastIndex(({ task }) => task && declared.has(task.id));
  const before = others.filter(({ order }) => order < (own.at(-1)?.order ?? 0)).length;
  const guesses = [likely + 1, likely, before, others.length];
  let [red, green] = [0, others.length + 1];
  while (green - red > 1) {
    const count = guesses.find((each) => each > red && each < green) ?? (red + green) >> 1;
    if (await passesWith(others.slice(0, count))) green = count;
    else red = count;
  }
  return others[green - 1] ?? null;
}

/** What a slice needs for certain, without a try: the changes that make the files which it edits. */
export function plainNeeds(ledger: Ledger, changes: readonly Change[]): Change[] {
  const makers = changes.flatMap(({ files, created, order }) =>
    files
      .filter((file) => !created.includes(file))
      .flatMap(
        (file) =>
          ledger.touching
            .get(file)
            ?.findLast((other) => other.order < order && other.created.includes(file)) ?? [],
      ),
  );
  return [...new Set(makers)].filter(
    (maker) => !changes.includes(maker) && !ledger.shipped.includes(maker),
  );
}

/** The slices that wait for each other in a circle through this one. Empty if there is none. */
export function circleThrough(start: Slice, homes: ReadonlyMap<string, Slice>): Slice[] {
  const seen = new Set<string>();
  const walk = (path: Slice[], from: Slice): Slice[] => {
    for (const next of waitsFor(from, homes)) {
      if (next.id === start.id) return path;
      if (seen.has(next.id)) continue;
      seen.add(next.id);
      const circle = walk([...path, next], next);
      if (circle.length > 0) return circle;
    }
    return [];
  };
  return walk([start], start);
}

/** How to break a circle of slices that have not been sent. */
export type Untangling =
  | { kind: "join"; changes: Change[] }
  /** The slice's `later` changes become a slice of their own. */
  | { kind: "split"; slice: Slice; earlier: Change[]; later: Change[] };

/** They become one, unless that is too large and a slice only has to let its later tasks go after the others. */
export function untangle(ledger: Ledger, circle: readonly Slice[], maxFiles: number): Untangling {
  const all = circle.flatMap((slice) => changesOf(ledger, slice));
  const splits = circle.flatMap((slice): Untangling | [] => {
    const { needs, isJoined } = slice.snapshot.context;
    const first = Math.min(
      ...needs.map((commit) => ledger.byCommit.get(commit)?.order ?? Infinity),
    );
    const changes = changesOf(ledger, slice);
    const earlier = changes.filter(({ order }) => order < first);
    const later = changes.slice(earlier.length);
    const canSplit = isDraft(slice) && !isJoined && earlier.length > 0 && later.length > 0;
    return canSplit ? { kind: "split", slice, earlier, later } : [];
  });
  const split = filesIn(all).size > maxFiles ? splits[0] : undefined;
  return split ?? { kind: "join", changes: all.sort((one, other) => one.order - other.order) };
}
