import picomatch from "picomatch";
import { matcherOf } from "../globs.ts";
import { taskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";

/** What is in flight, as far as it keeps other tasks from starting. */
export interface Traffic {
  parallel: number;
  busy: Task[];
  isFull: boolean;
}

/** Agents that outrun the ladder only pile up changes that grow stale. */
const longestQueue = 64;

/** `flying` are the tasks with an effect under way, which may outlast the state that owed it. */
export function trafficOf(
  tasks: readonly Task[],
  flying: ReadonlySet<string>,
  parallel: number,
): Traffic {
  const busy = tasks.filter(
    ({ id, snapshot }) =>
      flying.has(id) || ["running", "verifying", "failed-note"].includes(taskState(snapshot)),
  );
  // Being verified takes no agent slot, except that one at a time means on the landed result.
  const verifying =
    parallel > 1 ? busy.filter(({ snapshot }) => taskState(snapshot) === "verifying") : [];
  const isFull =
    busy.length - verifying.length >= parallel ||
    verifying.length >= Math.max(longestQueue, parallel) ||
    busy.some(runsAlone);
  return { parallel, busy, isFull };
}

/** A repair, or a task that keeps losing races and would otherwise never be sure to land. */
export function runsAlone({ spec, snapshot }: Task): boolean {
  return spec.repair === true || snapshot.context.conflicts >= 2;
}

/** Whether a task is likely to edit what one of the busy ones does. */
export function crossesAny(busy: readonly Task[]): (task: Task) => boolean {
  const taken = busy.flatMap(footprintOf);
  if (taken.length === 0) return () => false;
  const isTaken = matcherOf(taken);
  const roots = taken.filter(isGlob).map(rootOf);
  return (task) =>
    footprintOf(task).some(
      (place) =>
        taken.includes(place) ||
        isTaken(place) ||
        taken.some(matcherOf([place])) ||
        // Two globs cannot be compared, so they overlap if one's folder holds the other's.
        (isGlob(place) &&
          roots.some((root) => root.startsWith(rootOf(place)) || rootOf(place).startsWith(root))),
    );
}

/** The files that it names, has changed, or has had a conflict in. */
function footprintOf({ spec, snapshot: { context } }: Task): string[] {
  const changed = context.work?.change?.files.slice(0, 100) ?? [];
  const places = [...(spec.files ?? []), ...context.contested, ...changed];
  return places.filter((place) => !place.startsWith("!"));
}

function isGlob(place: string): boolean {
  return place.includes("*");
}

function rootOf(glob: string): string {
  const { base } = picomatch.scan(glob);
  return base === "" ? "" : `${base}/`;
}
