import type { TaskStatus } from "@pawl/engine";

type Flag = TaskStatus["flags"][number];

/** The flags that put a change itself in doubt, the gravest first. The others are about the ladder or the files. */
const doubts: readonly Flag["kind"][] = [
  "guard",
  "removed-assertion",
  "changed-expectation",
  "stub",
  "unverified",
  "unchecked",
  "unproven",
  "already-passed",
  "suppression",
];

/** The doubtful tasks, the gravest first, and then the others in their own order. */
export function doubtfulFirst(tasks: readonly TaskStatus[]): TaskStatus[] {
  return tasks.toSorted((one, other) => rankOf(one) - rankOf(other));
}

export function isDoubtful(task: TaskStatus): boolean {
  return rankOf(task) < doubts.length;
}

/** Says how many of the landed tasks have evidence. Empty if none has landed. */
export function describeProof(tasks: readonly TaskStatus[]): string {
  const landed = tasks.filter(({ commit }) => commit !== null);
  if (landed.length === 0) return "";
  const proven = landed.filter(({ evidence }) => evidence !== "none").length;
  const doubtful = landed.filter(isDoubtful).length;
  const all = `${landed.length} landed ${landed.length === 1 ? "task" : "tasks"}`;
  const proof = `Proven by a check or a test that failed before: ${proven} of ${all}.`;
  return doubtful > 0 ? `${proof} Doubtful: ${doubtful}.` : proof;
}

/** Zero unless it is doubtful, and the higher the graver. */
export function doubtOf(task: TaskStatus): number {
  return doubts.length - rankOf(task);
}

function rankOf({ flags }: TaskStatus): number {
  const rank = doubts.findIndex((kind) => flags.some((flag) => flag.kind === kind));
  return rank === -1 ? doubts.length : rank;
}
