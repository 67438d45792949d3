import { owedEffect } from "../machines/effect.ts";
import type { Candidate, Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";

/** A task whose candidate is on the train. */
export interface Stacked {
  task: Task;
  work: Work;
  candidate: Candidate;
}

/** A change, and where it is to be stacked. */
export interface Stacking {
  task: Task;
  work: Work;
  parent: string;
  /** The tasks whose candidates lie between the tip and it. */
  ahead: Task[];
}

export type TrainMove =
  | { kind: "land"; task: Task; candidate: Candidate }
  | ({ kind: "verdict" } & Stacked)
  | { kind: "restack"; tasks: Task[] }
  | ({ kind: "build" } & Stacking);

/**
 * The train's next move, or null while it waits. The train is not stored: it is the chain of
 * candidates that leads from the tip. A red one hangs off that chain, with nothing behind it,
 * until its parent has landed and it can be blamed, or has failed and it gets another chance.
 */
export function planTrain(tasks: readonly Task[], tip: string, window: number): TrainMove | null {
  const stack: Stacked[] = [];
  const queue: Pick<Stacked, "task" | "work">[] = [];
  for (const task of tasks) {
    const effect = owedEffect(task.snapshot);
    if (effect?.kind === "land") return { ...effect, task };
    if (effect?.kind === "build") queue.push({ task, work: effect.work });
    else if (effect && "candidate" in effect)
      stack.push({ task, work: effect.work, candidate: effect.candidate });
  }

  const chain = chainFrom(
    tip,
    stack.filter((entry) => !isRed(entry)),
  );
  const stacked = new Set(chain.map(({ candidate }) => candidate.commit));
  const stranded = stack.filter((entry) =>
    isRed(entry)
      ? parentOf(entry) !== tip && !stacked.has(parentOf(entry))
      : !chain.includes(entry),
  );
  if (stranded.length > 0) return { kind: "restack", tasks: stranded.map(({ task }) => task) };

  const front = stack.find((entry) => isRed(entry) && parentOf(entry) === tip) ?? chain[0];
  if (front && owedEffect(front.task.snapshot)?.kind === "verdict")
    return { kind: "verdict", ...front };

  const next = queue.find(({ task }) => !stacked.has(task.snapshot.context.behind ?? ""));
  if (next === undefined || chain.length >= window) return null;
  const parent = chain.at(-1)?.candidate.commit ?? tip;
  return { kind: "build", ...next, parent, ahead: chain.map(({ task }) => task) };
}

/** A failure wastes the ladders behind it, so it halves the window. Each landing wins one back. */
export function windowAfter(window: number, landed: boolean, verifySlots: number): number {
  // Twice the slots, so that they have work while green candidates wait behind a slow one.
  return landed ? Math.min(window + 1, 2 * verifySlots) : Math.ceil(window / 2);
}

function chainFrom(tip: string, stack: readonly Stacked[]): Stacked[] {
  const byParent = new Map(stack.map((entry) => [parentOf(entry), entry]));
  const chain: Stacked[] = [];
  for (let entry = byParent.get(tip); entry; entry = byParent.get(entry.candidate.commit))
    chain.push(entry);
  return chain;
}

function parentOf({ candidate }: Stacked): string {
  return candidate.parents[0];
}

function isRed({ task }: Stacked): boolean {
  return task.snapshot.context.red !== null;
}
