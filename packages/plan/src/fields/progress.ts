import type { Warn } from "../reading.ts";
import type { MapNode } from "../syntax/tree.ts";
import { criteriaMarks } from "./criteria.ts";
import { type DoneMark, isDeferred, marksIn, readDoneMark, whySetAside } from "./done-mark.ts";
import { type Fields, isMap, itemsOf } from "./fields.ts";

/** Whether a task is left to do, and what says so. */
export interface Progress {
  task: Fields;
  done: boolean;
  deferred: boolean;
  mark: DoneMark | null;
  /** The marks of its criteria, if they stand in for a mark of its own. */
  parts: DoneMark[];
}

export function readProgress(task: Fields, remark: Warn): Progress {
  const mark = readDoneMark(task, remark);
  const parts = mark === null ? criteriaMarks(task) : [];
  const finished = mark?.done ?? (parts.length > 0 && parts.every(({ done }) => done));
  if (finished && subtasksOf(task).some(isOpen)) {
    remark("counted as done, though some subtasks are open.");
  }
  const reason = finished ? null : whySetAside(task);
  if (reason !== null) remark(`counted as done and not run, because ${reason}.`);
  const deferred = !finished && isDeferred(task);
  return { task, done: finished || reason !== null, deferred, mark, parts };
}

export function subtasksOf(task: Fields): MapNode[] {
  const entry = task.find("subtasks");
  return entry === undefined ? [] : itemsOf(entry.value).filter(isMap);
}

function isOpen(subtask: MapNode): boolean {
  return marksIn(subtask)[0]?.done === false;
}
