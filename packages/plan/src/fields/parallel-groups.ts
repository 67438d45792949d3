import { groupBy } from "../group-by.ts";
import type { Warn } from "../reading.ts";
import type { ReadTask } from "./task.ts";

/** Above this many dependencies per task, a group's first task waits on behalf of the others. */
const MAX_FAN = 8;

/** ralphy's order: groups run one after another as they first appear, and group 0 is no group. */
export function orderByGroups(tasks: readonly ReadTask[], warn: Warn): void {
  const labels = tasks.map(({ fields }) => fields.peek("parallelgroup").replace(/^0$/, ""));
  if (labels.every((label) => label === "")) return;
  if (tasks.some(({ draft }) => draft.dependsOn.length > 0 || draft.waitsFor?.length)) {
    warn('The plan declares dependencies, so "parallel_group" does not order its tasks.');
    return;
  }
  let before: [number, ReadTask][] = [];
  for (const group of groupBy(tasks.entries(), ([at]) => [labels[at] || at]).values()) {
    const all = before.map(([position]) => position);
    const isWide = all.length * group.length > MAX_FAN * (all.length + group.length);
    const leader = group.slice(0, 1).map(([position]) => position);
    for (const [index, [, { draft }]] of group.entries()) {
      draft.waitsFor = isWide && index > 0 ? leader : all;
    }
    before = group;
  }
}
