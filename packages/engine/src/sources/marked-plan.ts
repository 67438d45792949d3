import { readFileAt, treeOf } from "@pawl/git";
import { planMarker } from "@pawl/plan";
import type { ActiveRun } from "../run/active-run.ts";
import { taskState } from "../machines/task-machine.ts";
import { isProse, type Task } from "../machines/task.ts";
import { withFiles } from "./bookkeeping.ts";

/** The user's bytes, with a mark for these tasks and for each that has landed. */
export function markedPlan(run: ActiveRun, tasks: readonly Task[]): Uint8Array {
  const ids = new Set(tasks.map(({ id }) => id));
  const done = run.record.tasks.filter(
    (other) => ids.has(other.id) || taskState(other.snapshot) === "committed",
  );
  const { plan, attached } = run.inputs;
  const positions = done.flatMap(({ spec, position }) => spec.covers ?? position ?? []);
  if (isProse(run.record.tasks)) return plan;
  const mark = markers.get(plan) ?? planMarker(plan, attached.tag ?? undefined);
  markers.set(plan, mark);
  return mark(positions);
}

/** A long plan takes far longer to read than to mark. */
const markers = new WeakMap<Buffer, ReturnType<typeof planMarker>>();

/** The commit's tree with the plan as it stands now. Null if the commit has that plan already. */
export async function withCurrentPlan(run: ActiveRun, commit: string): Promise<string | null> {
  const { git, bookkeeping } = run;
  if (bookkeeping.plan === null) return null;
  const plan = markedPlan(run, []);
  if ((await readFileAt(git, commit, bookkeeping.plan))?.equals(plan)) return null;
  // A filter or a rule for line ends may still make the two the same.
  const tree = await withFiles(git, commit, new Map([[bookkeeping.plan, plan]]));
  return tree === (await treeOf(git, commit)) ? null : tree;
}
