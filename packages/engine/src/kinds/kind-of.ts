import type { Task, TaskSpec } from "../machines/task.ts";
import type { RunSettings } from "../ports/settings.ts";
import { kinds } from "./all.ts";
import { planned, type TaskKind } from "./kind.ts";

const known = new WeakMap<TaskSpec, TaskKind>();

export function kindOf(spec: TaskSpec): TaskKind {
  let kind = known.get(spec);
  if (kind === undefined) {
    kind = { ...planned, ...kinds.map((read) => read(spec)).find(Boolean) };
    known.set(spec, kind);
  }
  return kind;
}

export function titleOf(task: Task): string {
  return kindOf(task.spec).title(task);
}

/** Whether the task was in the plan, and has been taken out of it. */
export function isDropped({ position, spec }: Task): boolean {
  return position === null && kindOf(spec).inPlan;
}

/** The command that is tried on the task before any agent. */
export function codemodOf(
  settings: Pick<RunSettings, "codemodFor">,
  spec: TaskSpec,
): string | null {
  return kindOf(spec).takesCodemod ? settings.codemodFor(spec) : null;
}

/** For a merge commit or the start of a pull request, so that the merge closes these tasks' issues. Empty if they have none. */
export function closingLines(tasks: readonly Task[]): string {
  const lines = tasks
    .flatMap(({ spec }) => kindOf(spec).closes ?? [])
    .map((id) => `Closes ${id}\n`);
  return lines.length > 0 ? `${lines.join("")}\n` : "";
}

/** A text that may hold `closingLines`, in which these tasks' issues are only named. */
export function withoutClosing(text: string, tasks: readonly Task[]): string {
  const issues = new Set(tasks.map(({ spec }) => kindOf(spec).closes));
  return text.replace(/^Closes (\S+)/gm, (line, id: string) =>
    issues.has(id) ? `Refs ${id}` : line,
  );
}
