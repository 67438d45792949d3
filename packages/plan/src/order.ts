import { resolveDependencies } from "./dependencies.ts";
import { PlanError } from "./error.ts";
import { plainKey } from "./fields/fields.ts";
import { DEPENDENCY_KEYS } from "./fields/links.ts";
import type { Plan, PlanTask } from "./plan.ts";
import { quote, someOf } from "./text.ts";

/** One task's place in an order that was worked out for a plan, and is kept beside it. */
export interface OrderEntry {
  id: string;
  title: string;
  dependsOn: string[];
}

/** Throws a `PlanError` unless the value is `{"order": [{"id", "dependsOn"?, "title"?}]}`. */
export function readOrder(value: unknown): OrderEntry[] {
  const cure = 'It must be like {"order": [{"id": "T2", "dependsOn": ["T1"]}]}.';
  const isId = (id: unknown): id is string | number => ["string", "number"].includes(typeof id);
  const { order } = Object(value) as { order?: unknown };
  if (!Array.isArray(order)) throw new PlanError('There is no "order" list.', cure);
  return order.map((entry: unknown, index) => {
    const { id, title, ...rest } = Object(entry) as Record<string, unknown>;
    const key = Object.keys(rest).find((one) => DEPENDENCY_KEYS.includes(plainKey(one)));
    const dependsOn = rest[key ?? "dependsOn"] ?? [];
    if (!isId(id) || !Array.isArray(dependsOn) || !dependsOn.every(isId)) {
      throw new PlanError(`Entry ${index + 1} of the order lacks an id or a list of ids.`, cure);
    }
    return {
      id: String(id),
      title: typeof title === "string" ? title : "",
      dependsOn: dependsOn.map(String),
    };
  });
}

/**
 * The plan with the order's dependencies added and its sequence as the priorities. Tasks that the
 * order does not know come last. Null if the order was made for another plan.
 */
export function followOrder(plan: Plan, order: readonly OrderEntry[]): Plan | null {
  const byId = new Map(plan.tasks.map((task) => [task.id, task]));
  const byTitle = new Map(plan.tasks.map((task) => [task.title, task]));
  // Ids such as T1 occur in many plans, so the titles decide whether the order is for this one.
  const strangers = order.filter(({ title }) => title !== "" && !byTitle.has(title));
  if (strangers.length * 2 > order.length) return null;

  const taskOf = ({ id, title }: OrderEntry): PlanTask | undefined =>
    byId.get(id)?.title === title ? byId.get(id) : (byTitle.get(title) ?? byId.get(id));
  const currentIds = new Map(order.map((entry) => [entry.id, taskOf(entry)?.id]));
  const places = new Map(order.map((entry, rank) => [taskOf(entry), { ...entry, rank }]));
  const tasks = resolveDependencies(
    plan.tasks.map((task) => {
      const { rank = order.length, dependsOn = [] } = places.get(task) ?? {};
      const added = dependsOn.flatMap((id) => currentIds.get(id) ?? byId.get(id)?.id ?? []);
      return { ...task, priority: rank + 1, dependsOn: [...task.dependsOn, ...added] };
    }),
    new Set(),
  );
  const lost = order.filter((entry) => !taskOf(entry)).map(({ id, title }) => quote(title || id));
  const warning = `The order beside the plan names ${someOf(lost)}, which the plan no longer has. If that was reworded, mend its title there too.`;
  const warnings = lost.length > 0 ? [...plan.warnings, warning] : plan.warnings;
  return { ...plan, tasks, warnings, declaresDependencies: true };
}
