import type { Dialect } from "../list/dialect.ts";
import { quote } from "../text.ts";
import { connectFamilies } from "./families.ts";
import type { Fields } from "./fields.ts";
import { idsIn, type Links } from "./links.ts";
import { Names } from "./names.ts";
import { subtasksOf } from "./progress.ts";
import type { ReadTask } from "./task.ts";

const NOTHING = /^(?:none|n\/a|nil|null|[-–—]|ninguna|nenhuma|aucune|keine)\.?$/i;

/**
 * Turns the links of each task into its dependencies. A name that leads nowhere is left for the
 * error that all formats share, unless the file is an export, which may hold only some of the tasks.
 */
export function connect(tasks: readonly ReadTask[], dialect: Dialect): void {
  const names = new Names(tasks, dialect);
  const waits = tasks.map(() => new Set<number>());

  for (const [position, { draft, fields, links, within, remark }] of tasks.entries()) {
    const waitFor = (others: readonly number[]): void => {
      for (const other of others) if (other !== position) waits[position]?.add(other);
    };
    const need = (name: string): void => {
      const other = names.task(name);
      const group = names.group(name);
      if (names.isId(name)) draft.dependsOn.push(name);
      else if (other !== undefined) waitFor([other]);
      else if (group && !group.includes(position)) waitFor(group);
      else if (NOTHING.test(name)) return;
      else if (dialect.isExport)
        remark(
          `the dependency ${quote(name)} is not in the ${dialect.format === "backlog-md" ? "plan" : "file"}, and is ignored.`,
        );
      else draft.dependsOn.push(name);
    };
    neededIn(links, names).forEach(need);
    // Phases and tasks may be numbered alike, and a phase means a phase.
    for (const name of within.flatMap((group) => neededIn(group.links, names))) {
      const group = names.group(name);
      if (group === undefined) need(name);
      else if (!group.includes(position)) waitFor(group);
    }
    // A task and its subtasks are one commit, so it waits for what they wait for elsewhere.
    for (const name of subtaskNeeds(fields)) {
      const other = names.task(name);
      if (other === undefined || other === position) continue;
      // Subtasks may alternate between two tasks, which two commits cannot follow.
      const isMutual =
        waits[other]?.has(position) || tasks[other]?.links.needs.includes(draft.declaredId ?? "");
      if (isMutual)
        remark(
          `a subtask waits for ${quote(name)}, whose task waits for this one, so that is ignored.`,
        );
      else waitFor([other]);
    }
    for (const name of links.blocks.flatMap((text) => names.split(text))) {
      const blocked = names.task(name);
      if (blocked !== undefined) waits[blocked]?.add(position);
      else if (!NOTHING.test(name))
        remark(`"blocks" names something that is not the id of one task, which is ignored.`);
    }
  }
  connectFamilies(tasks, names, waits, dialect);
  for (const [position, { draft }] of tasks.entries())
    draft.waitsFor = [...(waits[position] ?? [])];
}

/** A prerequisite may be anything, such as "Node 20", so it counts only if it is named like a task. */
function neededIn({ needs, prerequisites }: Links, names: Names): string[] {
  const isTask = (name: string): boolean =>
    names.task(name) !== undefined || names.group(name) !== undefined || names.looksLikeId(name);
  const leadingId = (name: string): string[] =>
    name
      .split(/[\s:(]/, 1)
      .filter((word) => /\D/.test(word) && /\d/.test(word) && names.isId(word));
  return [
    ...needs.flatMap((text) => names.split(text)),
    ...prerequisites
      .flatMap((text) => names.split(text))
      .flatMap((name) => (isTask(name) ? [name] : leadingId(name))),
  ];
}

/** The subtasks' dependencies on other tasks. Those have a dot: a bare number means a sibling. */
function subtaskNeeds(task: Fields): string[] {
  return subtasksOf(task)
    .flatMap((node) => idsIn(task.inner(node).find("dependencies")?.value))
    .filter((name) => name.includes("."));
}
