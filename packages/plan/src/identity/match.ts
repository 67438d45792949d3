import type { KnownTask, PlanTask } from "../plan.ts";
import { groupBy } from "../group-by.ts";
import { isRewording, partsOf, type Phrasing, phrasingOf } from "./rewording.ts";

export interface Change {
  /** Known tasks that are no longer in the plan. */
  gone: readonly KnownTask[];
  /** Tasks of the plan that are not known. */
  added: readonly PlanTask[];
  known: readonly KnownTask[];
  current: readonly PlanTask[];
}

// A task is compared only with those that share one of its rarest words, which keeps this linear.
const RARE_WORDS = 3;
const MAX_TASKS_PER_WORD = 16;

/** Pairs added tasks with the gone ones that they reword, where neither has another match. */
export function matchRewordings({ gone, added, known, current }: Change): [PlanTask, KnownTask][] {
  if (gone.length === 0 || added.length === 0) return [];
  const boilerplate = new Set([...sharedParts(known), ...sharedParts(current)]);
  const index = groupBy(
    gone.map((task) => ({ task, phrasing: phrasingOf(task, boilerplate) })),
    ({ phrasing }) => wordsIn(phrasing),
  );

  const pairs = added.flatMap((task) => {
    const phrasing = phrasingOf(task, boilerplate);
    const candidates = [...wordsIn(phrasing)]
      .map((word) => index.get(word) ?? [])
      .filter(({ length }) => length > 0 && length <= MAX_TASKS_PER_WORD)
      .sort((a, b) => a.length - b.length)
      .slice(0, RARE_WORDS);
    return [...new Set(candidates.flat())]
      .filter((earlier) => isRewording(earlier.phrasing, phrasing))
      .map((earlier): [PlanTask, KnownTask] => [task, earlier.task]);
  });
  const pairsOf = groupBy(pairs, (pair) => pair);
  return pairs.filter((pair) => pair.every((task) => pairsOf.get(task)?.length === 1));
}

/** The descriptions and criteria that several tasks have, and that therefore identify none. */
function sharedParts(tasks: readonly KnownTask[]): string[] {
  const holders = groupBy(tasks, (task) => new Set(partsOf(task)));
  return [...holders].filter(([, { length }]) => length > 1).map(([part]) => part);
}

function wordsIn({ heading, body }: Phrasing): Set<string> {
  return new Set([heading, ...body].flat());
}
