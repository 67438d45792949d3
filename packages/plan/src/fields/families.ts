import { groupBy } from "../group-by.ts";
import type { Dialect } from "../list/dialect.ts";
import type { Names } from "./names.ts";
import type { ReadTask } from "./task.ts";

/**
 * Adds to `waits` what follows from parents and children: a child waits for what its parent waits
 * for, and a parent comes after its children. What the plan says outright wins over both.
 */
export function connectFamilies(
  tasks: readonly ReadTask[],
  names: Names,
  waits: readonly Set<number>[],
  { format }: Dialect,
): void {
  const parents = tasks.map(({ links }, position) =>
    links.parents.flatMap((name) => names.task(name) ?? []).filter((at) => at !== position),
  );
  const children = groupBy(parents.keys(), (position) => parents[position] ?? []);
  if (children.size === 0) return;
  const needsOf = (at: number): number[] => [
    ...(tasks[at]?.draft.dependsOn.flatMap((id) => names.task(id) ?? []) ?? []),
    ...(waits[at] ?? []),
  ];
  const declared = tasks.map((_, at) => needsOf(at));
  const familyOf = (at: number): Set<number> => reach([at], (one) => children.get(one) ?? []);
  const add = (from: number, to: number): void => {
    if (!reach([to], needsOf).has(from)) waits[from]?.add(to);
  };

  for (const parent of children.keys()) {
    const family = familyOf(parent);
    const blockers = (declared[parent] ?? [])
      .filter((at) => !family.has(at))
      .flatMap((at) => [...familyOf(at)])
      .filter((at) => !family.has(at));
    if (tasks[parent]?.draft.deferred) blockers.push(parent);
    for (const member of family) for (const blocker of blockers) add(member, blocker);
  }
  for (const [parent, own] of children) {
    const draft = tasks[parent]?.draft;
    // beads does not hold an epic back for its children. With no priority it still comes last.
    if (draft && format === "beads") draft.priority = null;
    else for (const child of own) add(parent, child);
  }
}

function reach(from: number[], next: (at: number) => number[]): Set<number> {
  const seen = new Set(from);
  for (const at of seen) for (const other of next(at)) seen.add(other);
  return seen;
}
