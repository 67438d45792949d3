import { isDeepStrictEqual } from "node:util";
import type { Plan } from "@pawl/plan";
import { clip } from "@pawl/process";
import { kindOf } from "../kinds/kind-of.ts";
import { owedEffect } from "../machines/effect.ts";
import { advance, initialSnapshot } from "../machines/snapshot.ts";
import type { TaskEvent } from "../machines/task-events.ts";
import { taskMachine } from "../machines/task-machine.ts";
import { inPlanOrder, type Task, type TaskChange } from "../machines/task.ts";

/** `landed` has the commits of tasks that were found on the branch; null for a mark alone. */
export function planChanges(
  tasks: readonly Task[],
  plan: Plan,
  landed: ReadonlyMap<string, string | null>,
  now: number,
): TaskChange[] {
  const known = new Map(tasks.map((task) => [task.id, task]));
  const untouched = initialSnapshot(taskMachine);
  const changes: TaskChange[] = [];

  for (const [position, read] of plan.tasks.entries()) {
    const old = known.get(read.id);
    known.delete(read.id);
    const isStale = old?.snapshot.context.hasStaleMark ?? false;
    const done = (read.done && !isStale) || landed.has(read.id);
    // A task that is landing was verified as it was worded then, and may be on the branch already.
    const frozen =
      old && (old.snapshot.context.commit || owedEffect(old.snapshot)?.kind === "land");
    const spec = frozen ? old.spec : read;
    const same = old?.position === position && isDeepStrictEqual(old.spec, spec);

    const events: TaskEvent[] = [];
    const restored = old && (old.position === null || (old.spec.done && !read.done && !done));
    if (isStale && !read.done) events.push({ type: "mark.removed" });
    if (restored) events.push({ type: "task.restored" });
    if (old && old.spec.hash !== spec.hash) {
      // Rewording a blocked task counts as answering it.
      const { blocked } = old.snapshot.context;
      events.push(blocked ? { type: "task.retried", advice: null } : { type: "change.discarded" });
    }
    const answer = old && answerIn(old, spec);
    if (answer) events.push({ type: "task.retried", advice: answer, continues: true });
    if (done && (restored || old?.snapshot.value !== "committed")) {
      events.push({ type: "task.found-done", commit: landed.get(read.id) ?? null });
    }
    if (same && events.length === 0) continue;
    const { snapshot = untouched, updatedAt = now } = old ?? {};
    changes.push({ task: { id: read.id, spec, position, snapshot, updatedAt }, events });
  }

  for (const task of known.values()) {
    if (!kindOf(task.spec).inPlan) continue;
    const skip: TaskEvent = { type: "task.skipped", by: "plan" };
    if (task.position === null && advance(taskMachine, task.snapshot, skip) === null) continue;
    changes.push({ task: { ...task, position: null }, events: [skip] });
  }
  return changes;
}

/** What a blocked task is told of the comments that have come since. */
function answerIn({ spec: old, snapshot, updatedAt }: Task, spec: Task["spec"]): string | null {
  const { blocked } = snapshot.context;
  const known = new Set(kindOf(old).comments.map(({ id }) => id));
  const news = kindOf(spec).comments.filter(({ id }) => !known.has(id));
  if (blocked === null || news.length === 0) return null;
  const textOf = (some: typeof news): string =>
    clip(some.map(({ text }) => text.trim()).join("\n\n"), 4000);
  // A forge keeps whole seconds.
  const answers = news.filter(({ at }) => at >= Math.floor(updatedAt / 1000) * 1000);
  const said =
    answers.length > 0
      ? `The user's answer: ${textOf(answers)}`
      : `The team had commented before it saw that, so this is no answer. Stop again unless it settles the matter: ${textOf(news)}`;
  return `An earlier attempt stopped with: ${blocked.message}\n${said}`;
}

/** The tasks as they will be, for looking ahead without storing anything. */
export function afterChanges(tasks: readonly Task[], changes: readonly TaskChange[]): Task[] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  for (const { task, events } of changes) {
    const snapshot = events.reduce(
      (before, event) => advance(taskMachine, before, event) ?? before,
      task.snapshot,
    );
    byId.set(task.id, { ...task, snapshot });
  }
  return inPlanOrder(byId.values());
}

export interface Identity {
  id: string;
  hash: string;
}

/**
 * Whether a plan is the one whose tasks have landed. Ids prove nothing, since a new plan in the
 * old file starts at the same first id; nor does one chore that both plans end with.
 */
export function continues(landed: readonly Identity[], tasks: readonly Identity[]): boolean {
  const hashes = new Set(tasks.map(({ hash }) => hash));
  const kept = landed.filter(({ hash }) => hashes.has(hash)).length;
  return kept > 0 && kept >= rewritten(landed, tasks).length;
}

/** The landed tasks whose id stands for something else now. */
export function rewritten<Landed extends Identity>(
  landed: readonly Landed[],
  tasks: readonly Identity[],
): Landed[] {
  const hashes = new Set(tasks.map(({ hash }) => hash));
  const ids = new Set(tasks.map(({ id }) => id));
  return landed.filter(({ id, hash }) => ids.has(id) && !hashes.has(hash));
}

/** Whether the file holds another plan than the one that a run has landed tasks of. */
export function isReplaced(tasks: readonly Task[], plan: Plan): boolean {
  const landed = landedSpecs(tasks);
  // Issues come and go, and their run lasts.
  if (landed.some((spec) => kindOf(spec).closes !== null)) return false;
  if (landed.length === 0 || continues(landed, plan.tasks)) return false;
  // Some people delete what is done. The tasks that are left still need that work under them.
  const hashes = new Map(plan.tasks.map(({ id, hash }) => [id, hash]));
  const pruned =
    rewritten(landed, plan.tasks).length === 0 &&
    tasks.some(({ id, spec }) => hashes.get(id) === spec.hash);
  return !pruned;
}

export function landedSpecs(tasks: readonly Task[]): Task["spec"][] {
  return tasks
    .filter((task) => task.snapshot.context.commit !== null && kindOf(task.spec).inPlan)
    .map((task) => task.spec);
}
