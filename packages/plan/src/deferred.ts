import { groupBy } from "./group-by.ts";
import type { PlanTask } from "./plan.ts";
import { normalize, someOf } from "./text.ts";

type Linked = Pick<PlanTask, "id" | "done" | "deferred" | "dependsOn">;

/** Says which open tasks wait for a deferred one, directly or through others. Null if none does. */
export function describeDeferral(tasks: readonly Linked[]): string | null {
  const dependants = groupBy(tasks, ({ done, dependsOn }) => (done ? [] : dependsOn));
  const causes = tasks.filter(({ id, deferred }) => deferred && dependants.has(id));
  const held = new Set(causes.flatMap(({ id }) => dependants.get(id) ?? []));
  for (const { id } of held) for (const task of dependants.get(id) ?? []) held.add(task);
  if (held.size === 0) return null;
  const names = (some: Iterable<Linked>): string =>
    someOf([...some].map(({ id }) => normalize(id, 60)));
  const [waits, is] = [held.size === 1 ? "waits" : "wait", causes.length === 1 ? "is" : "are"];
  return `${names(held)} ${waits} for ${names(causes)}, which ${is} deferred.`;
}

export const DEFERRAL_CURE =
  "In the plan, open the deferred task, mark it as done or cancelled, or remove the dependency.";
