import type { Plan, TaskEdit } from "@pawl/http/client";

export type Proposed = Plan["tasks"][number];

/** A proposed task as it is being edited. */
export interface Draft {
  id: string;
  title: string;
  description: string;
  /** One on each line. */
  criteria: string;
}

export function draftOf({ id, title, description, acceptanceCriteria }: Proposed): Draft {
  return { id, title, description, criteria: acceptanceCriteria.join("\n") };
}

/**
 * The tasks to run. Two that depended on each other and have changed places depend the other way
 * round. What a task waited for through one that is removed or now comes later, it still waits for.
 */
export function editsOf(
  proposed: readonly Proposed[],
  drafts: readonly Draft[],
): Required<TaskEdit>[] {
  const before = new Map(proposed.map((task, index) => [task.id, { ...task, index }]));
  const now = new Map(drafts.map(({ id }, index) => [id, index]));
  const positionBefore = (id: string): number => before.get(id)?.index ?? 0;

  return drafts.map(({ id, title, description, criteria }, index) => {
    const isGone = (other: string): boolean => {
      const position = now.get(other);
      if (position === undefined) return true;
      return position > index && positionBefore(other) < positionBefore(id);
    };
    const needed = new Set(before.get(id)?.dependsOn);
    // A set's loop also visits what is added to it meanwhile.
    for (const other of needed) {
      const moved = isGone(other) || hasOvertaken(other);
      if (moved) for (const further of before.get(other)?.dependsOn ?? []) needed.add(further);
    }
    for (const earlier of drafts.slice(0, index))
      if (
        positionBefore(earlier.id) > positionBefore(id) &&
        before.get(earlier.id)?.dependsOn.includes(id)
      )
        needed.add(earlier.id);
    const original = before.get(id)?.acceptanceCriteria ?? [];
    return {
      id,
      title,
      description,
      acceptanceCriteria:
        criteria === original.join("\n")
          ? original
          : criteria.split("\n").filter((line) => line.trim()),
      dependsOn: [...needed].filter((other) => !isGone(other)),
    };
  });

  /** Then it no longer waits for all that it did, and cannot stand for those. */
  function hasOvertaken(id: string): boolean {
    return proposed
      .slice(0, positionBefore(id))
      .some((earlier) => (now.get(earlier.id) ?? -1) > (now.get(id) ?? 0));
  }
}
