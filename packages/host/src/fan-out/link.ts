import { reachedFrom, type Graph } from "./graph.ts";

export interface KeptTask {
  id: string;
  names: string[];
  done: boolean;
  dependsOn: string[];
}

/**
 * The `dependsOn` of each new task, and of each open one that now imports a new item. Where that
 * would close a cycle, the task that was there first goes first.
 */
export function link(
  kept: readonly KeptTask[],
  added: readonly Pick<KeptTask, "id" | "names">[],
  imports: Graph,
): Graph {
  const owners = new Map(
    [...kept, ...added].flatMap(({ id, names }) => names.map((name) => [name, id] as const)),
  );
  const needs = ({ id, names }: Pick<KeptTask, "id" | "names">): string[] => {
    const ids = names
      .flatMap((name) => imports.get(name) ?? [])
      .flatMap((name) => owners.get(name) ?? []);
    return [...new Set(ids)].filter((other) => other !== id);
  };

  const links = new Map(added.map((task) => [task.id, needs(task)]));
  const isNew = new Set(links.keys());
  const earlier = new Map(kept.map(({ id, dependsOn }) => [id, dependsOn]));
  const current = (id: string): string[] => links.get(id) ?? earlier.get(id) ?? [];
  for (const task of kept.filter(({ done }) => !done)) {
    const more = needs(task).filter(
      (id) => isNew.has(id) && !reachedFrom(id, current).has(task.id),
    );
    if (more.length > 0) links.set(task.id, [...task.dependsOn, ...more]);
  }
  return links;
}
