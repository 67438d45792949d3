import { createHash } from "node:crypto";
import type { Wording } from "../fields/wording.ts";
import { groupBy } from "../group-by.ts";
import type { KnownTask, PlanTask } from "../plan.ts";
import type { TaskDraft, Warn } from "../reading.ts";
import { normalize, quote, someOf } from "../text.ts";
import { isRewording, partsOf, phrasingOf, type Phrasing } from "./rewording.ts";

export interface Identified {
  tasks: PlanTask[];
  /** The ids that several tasks declare. */
  ambiguousIds: Set<string>;
}

/** Gives each task the first of: its own unique id, the id that it had before, a new one. */
export function identify(
  drafts: readonly TaskDraft[],
  known: readonly KnownTask[],
  warn: Warn,
): Identified {
  const ambiguousIds = findAmbiguousIds(drafts, warn);
  const tasks = drafts.map((draft): PlanTask => {
    const { declaredId, ownText, waitsFor: _waitsFor, listsDependencies: _lists, ...task } = draft;
    const idDeclared = declaredId !== null && !ambiguousIds.has(declaredId);
    return { id: idDeclared ? declaredId : "", idDeclared, hash: hashOf(ownText ?? task), ...task };
  });
  warnOfTwins(tasks, warn);
  takeOverKnownIds(tasks, known);
  generateIds(tasks, new Set([...ambiguousIds, ...[...tasks, ...known].map(({ id }) => id)]));
  return { tasks, ambiguousIds };
}

export function hashOf(task: Wording): string {
  const parts = [task.title, task.description, ...task.acceptanceCriteria];
  const content = parts.map((part) => normalize(part).normalize("NFC")).join("\n");
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

function findAmbiguousIds(drafts: readonly TaskDraft[], warn: Warn): Set<string> {
  const ambiguous = new Set<string>();
  for (const [id, holders] of groupBy(drafts.entries(), ([, draft]) => [draft.declaredId])) {
    if (id === null || holders.length === 1) continue;
    ambiguous.add(id);
    warn(`Tasks ${numbers(holders)} share the id ${quote(id)}, so Pawl gives them ids of its own.`);
  }
  return ambiguous;
}

function warnOfTwins(tasks: PlanTask[], warn: Warn): void {
  const groups = groupBy(tasks.entries(), ([, task]) => (task.idDeclared ? [] : [task.hash]));
  for (const twins of groups.values()) {
    if (twins.length > 1)
      warn(`Tasks ${numbers(twins)} have the same text. Each counts as a task.`);
  }
}

function takeOverKnownIds(tasks: PlanTask[], known: readonly KnownTask[]): void {
  const declared = new Set(tasks.map(({ id }) => id));
  // Ids that the plan used to declare can be reused too: a task that has landed must not run again
  // merely because its id was removed, or copied to another task.
  const free = new Set(known.filter(({ id }) => !declared.has(id)));
  const byHash = groupBy([...free].reverse(), ({ hash }) => [hash]);
  for (const task of tasks.filter(hasNoId)) {
    const same = byHash.get(task.hash)?.pop();
    if (same === undefined) continue;
    task.id = same.id;
    free.delete(same);
  }

  // A known task whose text is still in the plan was not reworded.
  const hashes = new Set(tasks.map(({ hash }) => hash));
  const gone = [...free].filter(({ idDeclared, hash }) => !idDeclared && !hashes.has(hash));
  const pairs = matchRewordings({ gone, added: tasks.filter(hasNoId), known, current: tasks });
  for (const [task, earlier] of pairs) task.id = earlier.id;
}

function generateIds(tasks: PlanTask[], taken: Set<string>): void {
  const counts = new Map<string, number>();
  for (const task of tasks.filter(hasNoId)) {
    const stem = `t-${task.hash.slice(0, 6)}`;
    do {
      const count = (counts.get(stem) ?? 0) + 1;
      counts.set(stem, count);
      task.id = count === 1 ? stem : `${stem}-${count}`;
    } while (taken.has(task.id));
  }
}

function hasNoId(task: PlanTask): boolean {
  return task.id === "";
}

function numbers(entries: [number, unknown][]): string {
  return someOf(entries.map(([index]) => String(index + 1)));
}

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
function matchRewordings({ gone, added, known, current }: Change): [PlanTask, KnownTask][] {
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
