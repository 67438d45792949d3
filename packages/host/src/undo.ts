import type { RunListener, Undone } from "@pawl/engine";
import { PawlError } from "@pawl/errors";
import { finishKilledErrand, runErrand, type ErrandRequest } from "./errand.ts";
import type { Parts } from "./parts.ts";
import { selectRun, selectTask } from "./select.ts";

export interface UndoRequest extends ErrandRequest {
  taskId: string;
  why?: string;
  skip?: boolean;
}

export type TakenBack = Exclude<Undone, { result: "failed" }>;

/** Lands a verified revert of a task, live or not, or else adds a task that is to. */
export async function undo(
  parts: Parts,
  { taskId, why, skip, ...request }: UndoRequest,
  listener: RunListener = {},
): Promise<TakenBack> {
  const task = selectTask(parts, await selectRun(parts, request), taskId);
  if (task.snapshot.context.undoneBy) await finishKilledErrand(parts, request, listener, "undo");
  return runErrand(parts, request, listener, {
    name: "undo",
    command: { kind: "undo", taskId, why, skip },
    resultIn(event) {
      if (event.type !== "run.undone" || event.undone !== taskId) return undefined;
      const { id: _id, at: _at, runId: _runId, type: _type, ...undone } = event;
      if (undone.result !== "failed") return undone;
      throw new PawlError("environment", undone.message, undone.cure);
    },
  });
}
