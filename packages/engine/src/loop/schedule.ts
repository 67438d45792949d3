import { DEFERRAL_CURE, describeDeferral } from "@pawl/plan";
import type { RunEvent } from "../machines/run-events.ts";
import { taskState } from "../machines/task-machine.ts";
import { isSettled, type Task } from "../machines/task.ts";
import { crossesAny, runsAlone, type InProgress } from "./in-progress.ts";

export type Move = { kind: "start"; task: Task } | { kind: "complete" } | { kind: "none" };

const nothingInProgress: InProgress = { parallel: 1, busy: [], isFull: false };

/**
 * The task to start next: by dependencies, then priority, then file order. In parallel, the longest
 * chain goes before file order, and a task that would cross a busy one is passed over.
 */
export function nextMove(
  tasks: readonly Task[],
  keepGoing: boolean,
  inProgress = nothingInProgress,
  isInScope: (task: Task) => boolean = () => true,
): Move {
  if (tasks.every(isSettled)) return { kind: "complete" };
  const settled = outOfTheWay(tasks);
  if (!keepGoing && tasks.some((task) => taskState(task.snapshot) === "blocked"))
    return { kind: "none" };

  const { busy, parallel } = inProgress;
  const ready = tasks.filter(
    (task) =>
      task.snapshot.value === "pending" &&
      task.spec.dependsOn.every((id) => settled.has(id)) &&
      !busy.includes(task) &&
      isInScope(task),
  );
  const chains = parallel > 1 && ready.length > 1 ? chainLengths(tasks, settled) : undefined;
  ready.sort((a, b) => compare(a, b, chains));
  const crosses = crossesAny(busy);
  // Nothing overtakes a task that has to run alone, or its turn would never come.
  const task = ready.find((each) => runsAlone(each) || !crosses(each));
  return task && !(runsAlone(task) && busy.length > 0) ? { kind: "start", task } : { kind: "none" };
}

/** The ids of the tasks that nothing has to wait for. A deferred one is settled, but is yet to be done. */
export function outOfTheWay(tasks: readonly Task[]): Set<string> {
  return new Set(
    tasks.filter((task) => isSettled(task) && !task.spec.deferred).map(({ id }) => id),
  );
}

/** How a run ends in which nothing can start. */
export function endingAtRest(tasks: readonly Task[]): RunEvent {
  const message = describeDeferral(tasks.map((task) => ({ ...task.spec, done: isSettled(task) })));
  return message === null || tasks.some((task) => taskState(task.snapshot) === "blocked")
    ? { type: "run.blocked" }
    : { type: "run.stopped", reason: "deferred", message, cure: DEFERRAL_CURE };
}

/** For each open task, the length of the longest line of tasks that wait for it. */
function chainLengths(tasks: readonly Task[], settled: ReadonlySet<string>): Map<string, number> {
  const open = new Map(tasks.filter(({ id }) => !settled.has(id)).map((task) => [task.id, task]));
  const waitedForBy = new Map<string, number>();
  for (const { spec } of open.values())
    for (const id of spec.dependsOn) waitedForBy.set(id, (waitedForBy.get(id) ?? 0) + 1);

  const lengths = new Map<string, number>();
  // From the ends backwards. A task joins the list once all that wait for it have been measured.
  const measured = [...open.keys()].filter((id) => !waitedForBy.has(id));
  for (const id of measured) {
    for (const needed of open.get(id)?.spec.dependsOn ?? []) {
      lengths.set(needed, Math.max(lengths.get(needed) ?? 0, (lengths.get(id) ?? 0) + 1));
      waitedForBy.set(needed, (waitedForBy.get(needed) ?? 0) - 1);
      if (waitedForBy.get(needed) === 0) measured.push(needed);
    }
  }
  return lengths;
}

/** The order in which the open tasks land if none fails. */
export function expectedOrder(tasks: readonly Task[]): Task[] {
  const settled = outOfTheWay(tasks);
  const waiting = tasks.filter((task) => !isSettled(task)).sort((a, b) => compare(a, b));
  const order: Task[] = [];
  for (;;) {
    const index = waiting.findIndex((task) => task.spec.dependsOn.every((id) => settled.has(id)));
    const [task] = index < 0 ? [] : waiting.splice(index, 1);
    if (task === undefined) return order;
    order.push(task);
    settled.add(task.id);
  }
}

function compare(a: Task, b: Task, chains?: ReadonlyMap<string, number>): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (
    (a.spec.priority ?? last) - (b.spec.priority ?? last) ||
    (chains?.get(b.id) ?? 0) - (chains?.get(a.id) ?? 0) ||
    (a.position ?? last) - (b.position ?? last)
  );
}
