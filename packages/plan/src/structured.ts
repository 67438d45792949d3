import { workIn } from "./list/beads.ts";
import { dialectOf } from "./list/dialect.ts";
import { findTaskList } from "./list/task-list.ts";
import type { Reading, SpecReader, Warn } from "./reading.ts";
import { addSpecs } from "./spec/add-specs.ts";
import { parse } from "./syntax/parse.ts";
import { connect } from "./fields/connect.ts";
import { readHeader, warnOfClaimedCompletion } from "./fields/header.ts";
import { countsAttempts } from "./fields/overrides.ts";
import { orderByGroups } from "./fields/parallel-groups.ts";
import { Remarks } from "./fields/remarks.ts";
import { idKeyOf, readTask } from "./fields/task.ts";
import { checkMarkable, writeMarks } from "./fields/write-marks.ts";

/** A plan whose tasks are maps of fields: JSON, JSON Lines or YAML. */
export function readStructured(
  text: string,
  warn: Warn,
  readSpec?: SpecReader,
  tag?: string,
): Reading {
  const tree = parse(text);
  const list = findTaskList(tree, text, warn, tag);
  const dialect = dialectOf(list, tree.syntax);
  const isBeads = dialect.format === "beads";
  const isOwnFormat = dialect.format === "pawl";
  const listed = isBeads ? workIn(list.tasks, warn) : list.tasks;

  const maps = listed.map(({ fields }) => fields);
  const rules = { isOwnFormat, idKey: idKeyOf(maps), countsAttempts: countsAttempts(maps) };
  const remarks = new Remarks();
  const tasks = listed.map((task) => readTask(task, rules, remarks));
  const progress = tasks.map((task) => task.progress);
  for (const one of progress) checkMarkable(tree, one);

  connect(tasks, isBeads);
  orderByGroups(tasks, warn);
  if (readSpec !== undefined) addSpecs(tasks, readSpec);
  const header = readHeader(list.headers, isOwnFormat, warn);
  if (progress.some(({ done }) => !done)) warnOfClaimedCompletion(list.headers, warn);
  remarks.tell(warn);

  return {
    format: dialect.format,
    tasks: tasks.map(({ draft }) => ({
      ...draft,
      ...(tag !== undefined && list.tag === tag && { tag }),
      verify: [...new Set([...header.verify, ...draft.verify])],
    })),
    ...header,
    markDone: (positions) => writeMarks(tree, progress, dialect, positions),
  };
}
