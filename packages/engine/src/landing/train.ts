import { owedEffect } from "../machines/effect.ts";
import type { Candidate, Work } from "../machines/task-events.ts";
import type { Task } from "../machines/task.ts";

/** A task whose candidate is on the train. */
export interface Car {
  task: Task;
  work: Work;
  candidate: Candidate;
}

/** A change, and where it is to be stacked. */
export interface Boarding {
  task: Task;
  work: Work;
  parent: string;
  /** The tasks whose candidates lie between the tip and it. */
  ahead: Task[];
}

export type TrainMove =
  | { kind: "land"; task: Task; candidate: Candidate }
  | ({ kind: "judge" } & Car)
  | { kind: "restack"; tasks: Task[] }
  | ({ kind: "board" } & Boarding);

/**
 * The train's next move, or null while it waits. The train is not stored: it is the chain of
 * candidates that leads from the tip. A red one hangs off that chain, with nothing behind it,
 * until its parent has landed and it can be blamed, or has failed and it gets another chance.
 */
export function planTrain(tasks: readonly Task[], tip: string, window: number): TrainMove | null {
  const cars: Car[] = [];
  const queue: Pick<Car, "task" | "work">[] = [];
  for (const task of tasks) {
    const effect = owedEffect(task.snapshot);
    if (effect?.kind === "land") return { ...effect, task };
    if (effect?.kind === "build") queue.push({ task, work: effect.work });
    else if (effect && "candidate" in effect)
      cars.push({ task, work: effect.work, candidate: effect.candidate });
  }

  const chain = chainFrom(
    tip,
    cars.filter((car) => !isRed(car)),
  );
  const stacked = new Set(chain.map(({ candidate }) => candidate.commit));
  const stranded = cars.filter((car) =>
    isRed(car) ? parentOf(car) !== tip && !stacked.has(parentOf(car)) : !chain.includes(car),
  );
  if (stranded.length > 0) return { kind: "restack", tasks: stranded.map(({ task }) => task) };

  const front = cars.find((car) => isRed(car) && parentOf(car) === tip) ?? chain[0];
  if (front && owedEffect(front.task.snapshot)?.kind === "judge")
    return { kind: "judge", ...front };

  const next = queue.find(({ task }) => !stacked.has(task.snapshot.context.behind ?? ""));
  if (next === undefined || chain.length >= window) return null;
  const parent = chain.at(-1)?.candidate.commit ?? tip;
  return { kind: "board", ...next, parent, ahead: chain.map(({ task }) => task) };
}

/** A failure wastes the ladders behind it, so it halves the window. Each landing wins one back. */
export function windowAfter(window: number, landed: boolean, verifySlots: number): number {
  // Twice the slots, so that they have work while green candidates wait behind a slow one.
  return landed ? Math.min(window + 1, 2 * verifySlots) : Math.ceil(window / 2);
}

function chainFrom(tip: string, cars: readonly Car[]): Car[] {
  const byParent = new Map(cars.map((car) => [parentOf(car), car]));
  const chain: Car[] = [];
  for (let car = byParent.get(tip); car; car = byParent.get(car.candidate.commit)) chain.push(car);
  return chain;
}

function parentOf({ candidate }: Car): string {
  return candidate.parents[0];
}

function isRed({ task }: Car): boolean {
  return task.snapshot.context.red !== null;
}
