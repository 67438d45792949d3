import { oneLine } from "@pawl/process";
import type { NewTaskCommand } from "../machines/command.ts";
import type { TaskSpec } from "../machines/task.ts";
import type { KindReader, TaskKind } from "./kind.ts";
import { newSpec } from "./own-task.ts";

interface StoredFields {
  /** A revision has this field too. */
  added?: boolean;
}

export const addedTraits = { inPlan: false, takesCodemod: false } satisfies Partial<TaskKind>;

/** A task that the user has given with `pawl add`. It comes after those of the plan. */
export const added: KindReader<StoredFields> = ({ added: isAdded }) =>
  isAdded
    ? {
        ...addedTraits,
        message: (spec) => ({ body: spec.description, trailers: { "Pawl-Added": "true" } }),
      }
    : null;

/** `verify` is what the plan asks of every task. */
export function addedSpec(
  { id, hash, text, details = "", isUrgent }: Omit<NewTaskCommand, "kind"> & { id: string },
  verify: string[],
): TaskSpec & StoredFields {
  const description = text.trim();
  const title = oneLine(description.split("\n", 1)[0] ?? "", 80);
  const priority = isUrgent ? Number.MIN_SAFE_INTEGER + 1 : null;
  return { ...newSpec(id, hash), title, description, details, priority, verify, added: true };
}
