import {
  followOrder,
  markDone,
  markOpen,
  packFolder,
  PlanError,
  readOrder,
  readPlan,
  unpackFolder,
  type Plan,
  type SpecReader,
} from "@pawl/plan";
import { coveredBy } from "../kinds/whole.ts";
import type { Task } from "../machines/task.ts";
import { orderFileOf } from "./attachments.ts";
import type { Bookkeeping } from "./bookkeeping.ts";
import { continues, landedSpecs } from "./plan-changes.ts";
import { isDecodable, naming, type TaskSource } from "./source.ts";

/** A list of tasks that a person or an agent has written. */
export const planSource: TaskSource = {
  noun: "plan",
  cure: "Give the path of a task file, as in `pawl run prd.json`.",
  read: ({ name, bytes, tag, order, readSpec, readAs }, known) =>
    inOrder(name, parsePlan(name, bytes, known, tag, readSpec, readAs), order),
  marks: (done) => done.flatMap(({ position }) => position ?? []),
};

/** Tasks with no id of their own keep the one that they have in `known`. */
export function parsePlan(
  name: string,
  bytes: Uint8Array,
  known: readonly Task[],
  tag: string | null,
  readSpec?: SpecReader,
  readAs?: string,
): Plan {
  // A task that has left the plan has no say in how that is read.
  const specs = known.map(({ spec, position }) =>
    position === null ? { ...spec, readAs: undefined } : spec,
  );
  return naming(name, () => readPlan(bytes, specs, readSpec, tag ?? undefined, name, readAs));
}

/** One version of a file of the plan, with the done marks of another. */
export function withMarksOf(
  { plan, isFolder }: Bookkeeping,
  file: string,
  mine: Buffer,
  theirs: Buffer,
  known: readonly Task[],
): Uint8Array {
  if (!isFolder) return mergeMarks(file, mine, theirs, known);
  const name = file.slice(`${plan}/`.length);
  const [ours, other] = [
    packFolder(new Map([[name, mine]])),
    packFolder(new Map([[name, theirs]])),
  ];
  const [before, after] = [ours, other].map((one) => parsePlan(file, one, [], null).tasks[0]);
  // The file says which task it is, however it has been reworded.
  const isUndone = known.some(
    ({ id, snapshot }) => id === before?.id && snapshot.context.hasStaleMark,
  );
  const isDone = after?.done === true && !after.deferred;
  const marked = isDone ? markDone(ours, [0]) : isUndone ? markOpen(ours, [0]) : ours;
  return unpackFolder(marked)?.get(name) ?? mine;
}

function mergeMarks(
  file: string,
  mine: Buffer,
  theirs: Buffer,
  known: readonly Task[],
): Uint8Array {
  // A goal or a spec has no marks.
  if (known.some(({ spec }) => coveredBy(spec)?.length === 0)) return mine;
  const tag = known.find(({ position }) => position !== null)?.spec.tag;
  // A whole plan as one task shares no text with its parts, so its reading has to be named.
  const whole = known.find(({ spec }) => coveredBy(spec));
  const parse = (bytes: Buffer): Plan =>
    parsePlan(file, bytes, known, tag ?? null, undefined, whole?.spec.readAs);
  const done = isDecodable(theirs)
    ? parse(theirs).tasks.filter((task) => task.done && !task.deferred)
    : landedSpecs(known);
  const { tasks } = parse(mine);
  const readAs = tasks[0]?.readAs;
  const positionsOf = (some: readonly { id: string }[]): number[] => {
    const ids = new Set(some.map(({ id }) => id));
    return tasks.flatMap(({ id }, position) => (ids.has(id) ? [position] : []));
  };
  const undone = positionsOf(known.filter(({ snapshot }) => snapshot.context.hasStaleMark));
  const open = undone.length > 0 ? markOpen(mine, undone, tag, readAs) : mine;
  return continues(done, tasks) ? markDone(open, positionsOf(done), tag, readAs) : open;
}

function inOrder(name: string, plan: Plan, order: string | null): Plan {
  if (order === null) return plan;
  const file = orderFileOf(name);
  const ordered = naming(file, () => followOrder(plan, readOrder(parseOrder(order))));
  const stale = `${file} was made for other tasks, so it is not followed. Remove it, or make it again with \`pawl plan --order\`.`;
  return ordered ?? { ...plan, warnings: [...plan.warnings, stale] };
}

function parseOrder(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes the text, and a link may have led to any file.
    const offset = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = offset && ` (line ${text.slice(0, Number(offset)).split("\n").length})`;
    throw new PlanError(`It is not JSON${line ?? ""}.`, "Mend it, or remove it.");
  }
}
