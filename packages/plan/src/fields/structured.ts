import type { Reading, SpecReader, Warn } from "../reading.ts";
import { parse } from "../syntax/parse.ts";
import type { Source } from "../syntax/source.ts";
import { readHeader } from "./header.ts";
import { findTaskList } from "./task-list.ts";
import { readTask } from "./task.ts";
import { writeMarks } from "./write-marks.ts";

/** A plan whose tasks are maps of fields. */
export function readStructured(source: Source, warn: Warn, _readSpec?: SpecReader): Reading {
  const tree = parse(source);
  const { format, header, tasks } = findTaskList(tree.root, source.text);
  return {
    format,
    tasks: tasks.map((task) => readTask(task, warn)),
    ...readHeader(header),
    verify: [],
    markDone: (positions) => writeMarks(tree, tasks, positions),
  };
}
