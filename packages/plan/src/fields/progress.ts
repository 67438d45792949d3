import type { Warn } from "../reading.ts";
import type { MapNode } from "../syntax/tree.ts";
import { criteriaMarks } from "./criteria.ts";
import {
  type DoneMark,
  isDeferred,
  marksIn,
  readDoneMark,
  subtaskMark,
  whySetAside,
} from "./done-mark.ts";
import { type Fields, isMap, itemsOf } from "./fields.ts";

/** Whether a task is left to do, and what says so. */
export interface Progress {
  task: Fields;
  done: boolean;
  deferred: boolean;
  mark: DoneMark | null;
  /** The marks of its criteria or its subtasks, if they stand in for a mark of its own. */
  parts: DoneMark[];
  /** It has no mark, and is done by what is around it. */
  isImplied: boolean;
}

/** What a task's phase, or its place in a folder, says of it. */
export type Implied = "done" | "deferred" | "cancelled";

export function readProgress(task: Fields, remark: Warn, implied?: Implied): Progress {
  const mark = readDoneMark(task, remark);
  const parts = mark === null ? partsOf(task) : [];
  const isImplied = implied !== undefined && mark === null && parts.length === 0;
  const finished = mark?.done ?? (parts.length > 0 && parts.every(({ done }) => done));
  if (finished && subtasksOf(task).some(isOpen)) {
    remark("counted as done, though some subtasks are open.");
  }
  const withGroup = implied === undefined || implied === "done" ? null : `its group is ${implied}`;
  const reason = finished ? null : (whySetAside(task) ?? withGroup);
  if (reason !== null) remark(`counted as done and not run, because ${reason}.`);
  const deferred = !finished && (reason === withGroup ? implied === "deferred" : isDeferred(task));
  return { task, done: finished || isImplied || reason !== null, deferred, mark, parts, isImplied };
}

export function subtasksOf(task: Fields): MapNode[] {
  const entry = task.find("subtasks") ?? task.find("chunks");
  return entry === undefined ? [] : itemsOf(entry.value).filter(isMap);
}

function partsOf(task: Fields): DoneMark[] {
  const criteria = criteriaMarks(task);
  if (criteria.length > 0) return criteria;
  const subtasks = subtasksOf(task)
    .map((node) => task.inner(node))
    .filter((subtask) => whySetAside(subtask) === null);
  const marks = subtasks.flatMap((subtask) => subtaskMark(subtask) ?? []);
  return marks.length === subtasks.length ? marks : [];
}

function isOpen(subtask: MapNode): boolean {
  return marksIn(subtask)[0]?.done === false;
}
