import { taskState } from "../task/machine.ts";
import type { Task } from "../task/task.ts";

export type Move = { kind: "start"; task: Task } | { kind: "complete" } | { kind: "blocked" };

/** What a run with nothing in flight does next: by dependencies, then priority, then file order. */
export function nextMove(tasks: readonly Task[], keepGoing: boolean): Move {
  const settled = new Set(tasks.filter(isSettled).map((task) => task.id));
  if (settled.size === tasks.length) return { kind: "complete" };
  if (!keepGoing && tasks.some((task) => taskState(task.snapshot) === "blocked")) {
    return { kind: "blocked" };
  }

  let first: Task | undefined;
  for (const task of tasks) {
    const ready =
      taskState(task.snapshot) === "pending" && task.spec.dependsOn.every((id) => settled.has(id));
    if (ready && (first === undefined || compare(task, first) < 0)) first = task;
  }
  return first ? { kind: "start", task: first } : { kind: "blocked" };
}

/** The order in which the open tasks land if none fails. */
export function expectedOrder(tasks: readonly Task[]): Task[] {
  const settled = new Set(tasks.filter(isSettled).map((task) => task.id));
  const waiting = tasks.filter((task) => !settled.has(task.id)).sort(compare);
  const order: Task[] = [];
  for (;;) {
    const index = waiting.findIndex((task) => task.spec.dependsOn.every((id) => settled.has(id)));
    const [task] = index < 0 ? [] : waiting.splice(index, 1);
    if (task === undefined) return order;
    order.push(task);
    settled.add(task.id);
  }
}

export function isSettled(task: Task): boolean {
  const state = taskState(task.snapshot);
  return state === "committed" || state === "skipped";
}

function compare(a: Task, b: Task): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (
    (a.spec.priority ?? last) - (b.spec.priority ?? last) ||
    (a.position ?? last) - (b.position ?? last)
  );
}
