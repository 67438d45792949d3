import picomatch from "picomatch";
import { matcherOf } from "../globs.ts";
import { kindOf } from "../kinds/kind-of.ts";
import { isBusy, taskState } from "../machines/task-machine.ts";
import type { Task } from "../machines/task.ts";

/** The tasks that are under way, as far as they keep other tasks from starting. */
export interface InProgress {
  parallel: number;
  busy: Task[];
  isFull: boolean;
}

/** Agents that outrun the ladder only pile up changes that grow stale. */
const longestQueue = 64;

/** `withEffect` are the tasks with an effect under way, which may outlast the state that owed it. */
export function inProgressOf(
  tasks: readonly Task[],
  withEffect: ReadonlySet<string>,
  parallel: number,
): InProgress {
  const busy = tasks.filter(({ id, snapshot }) => withEffect.has(id) || isBusy(snapshot.value));
  // A task that is being verified holds no agent slot. Without --parallel it does, so that the next starts on its result.
  const verifying =
    parallel > 1 ? busy.filter(({ snapshot }) => taskState(snapshot) === "verifying") : [];
  const isFull =
    busy.length - verifying.length >= parallel ||
    verifying.length >= Math.max(longestQueue, parallel) ||
    busy.some(runsAlone);
  return { parallel, busy, isFull };
}

/** Its kind may ask for that. So does a second conflict, or the task might lose every race. */
export function runsAlone({ spec, snapshot }: Task): boolean {
  return kindOf(spec).runsAlone || snapshot.context.conflicts >= 2;
}

/** Whether a task is likely to edit what one of the busy ones does. */
export function crossesAny(busy: readonly Task[]): (task: Task) => boolean {
  const taken = busy.flatMap(footprintOf);
  if (taken.length === 0) return () => false;
  const isTaken = matcherOf(taken);
  const roots = taken.filter(isGlob).map(rootOf);
  return (task) =>
    footprintOf(task).some(
      (pattern) =>
        taken.includes(pattern) ||
        isTaken(pattern) ||
        taken.some(matcherOf([pattern])) ||
        // Two globs cannot be compared, so they overlap if one's folder holds the other's.
        (isGlob(pattern) &&
          roots.some(
            (root) => root.startsWith(rootOf(pattern)) || rootOf(pattern).startsWith(root),
          )),
    );
}

/** The files that it names, has changed, or has had a conflict in. */
function footprintOf({ spec, snapshot: { context } }: Task): string[] {
  const changed = context.work?.change?.files.slice(0, 100) ?? [];
  const patterns = [...(spec.files ?? []), ...context.contested, ...changed];
  return patterns.filter((pattern) => !pattern.startsWith("!"));
}

function isGlob(pattern: string): boolean {
  return pattern.includes("*");
}

function rootOf(glob: string): string {
  const { base } = picomatch.scan(glob);
  return base === "" ? "" : `${base}/`;
}
