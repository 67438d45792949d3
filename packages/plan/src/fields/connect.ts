import { groupBy } from "../group-by.ts";
import { normalize, quote } from "../text.ts";
import type { Fields } from "./fields.ts";
import { idsIn } from "./links.ts";
import { subtasksOf } from "./progress.ts";
import type { ReadTask } from "./task.ts";

const NOTHING = /^(?:none|n\/a|nil|null|-)\.?$/i;

/**
 * Turns the links of each task into its dependencies. A name that leads nowhere is left for the
 * error that all formats share, unless the file is an export, which may hold only some of the tasks.
 */
export function connect(tasks: readonly ReadTask[], isExport: boolean): void {
  const ids = groupBy(tasks.entries(), ([, { draft }]) => [draft.declaredId]);
  const otherNames = groupBy(tasks.entries(), ([, task]) => otherNamesOf(task));
  const waits = tasks.map((): number[] => []);

  for (const [position, { draft, fields, links, remark }] of tasks.entries()) {
    for (const name of links.needs.map((text) => normalize(text))) {
      if (ids.has(name)) {
        draft.dependsOn.push(name);
        continue;
      }
      const [other, rival] = otherNames.get(name) ?? [];
      if (other !== undefined && rival === undefined) {
        if (other[0] !== position) waits[position]?.push(other[0]);
      } else if (isExport)
        remark(`the dependency ${quote(name)} is not in the file, and is ignored.`);
      else if (!NOTHING.test(name)) draft.dependsOn.push(name);
    }
    // A task and its subtasks are one commit, so it waits for what they wait for elsewhere.
    for (const name of subtaskNeeds(fields)) {
      const [other] = otherNames.get(name)?.[0] ?? [];
      if (other === undefined || other === position) continue;
      // Subtasks may alternate between two tasks, which two commits cannot follow.
      const isMutual =
        waits[other]?.includes(position) ||
        tasks[other]?.links.needs.includes(draft.declaredId ?? "");
      if (isMutual)
        remark(
          `a subtask waits for ${quote(name)}, whose task waits for this one, so that is ignored.`,
        );
      else waits[position]?.push(other);
    }
    for (const name of links.blocks) {
      const [blocked, twin] = ids.get(name) ?? [];
      if (blocked !== undefined && twin === undefined) waits[blocked[0]]?.push(position);
      else remark(`"blocks" names something that is not the id of one task, which is ignored.`);
    }
    // An epic that ran before its children would do their work. With no priority it comes last.
    for (const parent of links.parents) {
      const epic = ids.get(parent)?.[0]?.[1];
      if (epic !== undefined) epic.draft.priority = null;
    }
  }
  for (const [position, { draft }] of tasks.entries()) draft.waitsFor = waits[position];
}

/** A task also answers to its title, and to its subtasks' ids: `3.2` is part of task 3. */
function otherNamesOf({ draft, fields }: ReadTask): Set<string> {
  const subtasks = subtasksOf(fields).map((node) => fields.inner(node).peek("id"));
  return new Set([
    draft.title,
    ...subtasks.map((id) => `${draft.declaredId}.${id}`),
    // A bare number is local to its parent.
    ...subtasks.filter((id) => /\D/.test(id)),
  ]);
}

/** The subtasks' dependencies on other tasks. Those have a dot: a bare number means a sibling. */
function subtaskNeeds(task: Fields): string[] {
  return subtasksOf(task)
    .flatMap((node) => idsIn(task.inner(node).find("dependencies")?.value))
    .filter((name) => name.includes("."));
}
