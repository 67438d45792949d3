import { oneLine } from "@pawl/process";
import type { Task, TaskSpec } from "../machines/task.ts";
import { describeTask } from "../prompt/sections.ts";
import { addedSpec, addedTraits } from "./added.ts";
import type { KindReader } from "./kind.ts";

interface StoredFields {
  /** The task that it follows up, which is never a revision itself. */
  revises?: { id: string; brief: string };
}

/** A follow-up to a task that has landed. */
export const revision: KindReader<StoredFields> = ({ revises }) =>
  revises === undefined
    ? null
    : {
        ...addedTraits,
        inheritsChecks: true,
        revises: revises.id,
        brief: (spec) => ({
          scope: "part",
          text: [describeTask(spec), revises.brief].join("\n\n").trim(),
        }),
        message: (spec) => ({ body: spec.description, trailers: { "Pawl-Revises": revises.id } }),
      };

/** It is held to the same checks as that task, and comes before the rest of the plan. */
export function revisionSpec(
  given: Parameters<typeof addedSpec>[0],
  of: TaskSpec,
): TaskSpec & StoredFields {
  const { id, verify, files, guard, agent, model, timeBox } = of;
  const brief = `This follows up ${id}, which has landed: ${oneLine(of.title)}\n\n${describeTask({ ...of, files: [] })}`;
  return {
    ...addedSpec(given, verify),
    files,
    guard,
    agent,
    model,
    timeBox,
    dependsOn: [id],
    priority: Number.MIN_SAFE_INTEGER + 1,
    revises: { id, brief: brief.trim() },
  };
}

export function withRevisions(tasks: readonly Task[], id: string): Task[] {
  return tasks.filter((task) => task.id === id || revision(task.spec)?.revises === id);
}
