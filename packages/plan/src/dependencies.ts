import { PlanError } from "./error.ts";
import type { PlanTask } from "./plan.ts";
import type { TaskDraft } from "./reading.ts";
import { normalize, quote, someOf } from "./text.ts";

/** Makes every `dependsOn` a list of distinct ids of the plan, and refuses a cycle. */
export function resolveDependencies(
  tasks: PlanTask[],
  ambiguousIds: ReadonlySet<string>,
  drafts: readonly Pick<TaskDraft, "waitsFor">[] = [],
): PlanTask[] {
  const ids = new Set(tasks.map(({ id }) => id));
  const resolved = tasks.map((task, position) => {
    const wanted = task.dependsOn
      .flatMap((text) => (ids.has(text) || ambiguousIds.has(text) ? [text] : text.split(",")))
      .map((text) => normalize(text))
      .filter((id) => id !== "");
    for (const id of wanted) {
      if (ambiguousIds.has(id)) throw ambiguous(task, id);
      if (!ids.has(id)) throw unknown(task, id, tasks);
    }
    const awaited = (drafts[position]?.waitsFor ?? []).flatMap((other) => tasks[other]?.id ?? []);
    return { ...task, dependsOn: [...new Set([...wanted, ...awaited])] };
  });
  const cycle = findCycle(resolved);
  if (cycle !== null) throw circular(cycle);
  return resolved;
}

/** Depth first, on a stack of its own: a chain may be as long as the plan. */
function findCycle(tasks: PlanTask[]): PlanTask[] | null {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const states = new Map<PlanTask, "on-path" | "clear">();
  for (const start of tasks) {
    const path = [{ task: start, next: 0 }];
    for (let step = path.at(-1); step !== undefined; step = path.at(-1)) {
      states.set(step.task, "on-path");
      const id = step.task.dependsOn[step.next++];
      const task = id === undefined ? undefined : byId.get(id);
      if (task === undefined) {
        states.set(step.task, "clear");
        path.pop();
      } else if (states.get(task) === "on-path") {
        const walked = path.map((one) => one.task);
        return walked.slice(walked.indexOf(task));
      } else if (!states.has(task)) {
        path.push({ task, next: 0 });
      }
    }
  }
  return null;
}

function ambiguous(task: PlanTask, id: string): PlanError {
  return new PlanError(
    `Task ${nameOf(task)} depends on ${quote(id)}, but several tasks have that id.`,
    "Give each of them an id of its own.",
  );
}

function unknown(task: PlanTask, id: string, tasks: PlanTask[]): PlanError {
  const declared = tasks.filter(({ idDeclared }) => idDeclared);
  const near = declared.find((other) => other.id.toLowerCase() === id.toLowerCase());
  const choices = someOf((near ? [near] : declared).map(nameOf));
  return new PlanError(
    `Task ${nameOf(task)} depends on ${quote(id)}, but no task has that id.`,
    choices === ""
      ? 'Give the task that it needs an "id", and name that.'
      : `Remove the dependency, or name an id from the plan: ${choices}.`,
  );
}

function circular(cycle: PlanTask[]): PlanError {
  const names = cycle.map(nameOf);
  const shown = names.length > 12 ? [...names.slice(0, 10), `(${names.length - 10} more)`] : names;
  return new PlanError(
    `The dependencies form a cycle: ${[...shown, names[0]].join(" → ")}.`,
    "Remove one of these dependencies.",
  );
}

function nameOf(task: PlanTask): string {
  return task.idDeclared ? normalize(task.id, 60) : quote(task.title);
}
