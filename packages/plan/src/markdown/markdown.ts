import { MAX_TASKS } from "../limits.ts";
import type { Reading, TaskDraft, Warn } from "../reading.ts";
import { tooManyTasks } from "../syntax/too-large.ts";
import { parseBlocks } from "./blocks.ts";
import { commandsOf, distinctCommands } from "./commands.ts";
import { isDone, tickUnit, vocabularyOf, warnOfOddMarks } from "./done.ts";
import { fieldLinesOf } from "./field-lines.ts";
import { linesOf } from "./lines.ts";
import { outline } from "./outline.ts";
import { preconditionReader } from "./preconditions.ts";
import { prioritiesAreClear, priorityOf } from "./priority.ts";
import { surroundingsOf } from "./surroundings.ts";
import { taskText } from "./task-text.ts";
import { findUnits } from "./units.ts";
import { noTasks, warnOfUnclosed } from "./unread-boxes.ts";

/** A plan whose tasks are boxes or sections. */
export function readMarkdown(text: string, warn: Warn): Reading {
  if (isPlainlyTooLong(text)) throw tooManyTasks();
  const lines = linesOf(text);
  const blocks = parseBlocks(lines);
  const root = outline(blocks);
  const { format, units } = findUnits(root, warn);
  if (units.length === 0) throw noTasks(blocks, lines);
  if (units.length > MAX_TASKS) throw tooManyTasks();
  warnOfUnclosed(blocks, lines, warn);
  for (const unit of units) warnOfOddMarks(unit, warn);

  const around = surroundingsOf(root, units, lines, warn);
  const preconditionsOf = preconditionReader(units, warn);
  const entries = units.map((unit) => {
    const fields = fieldLinesOf(unit);
    return { unit, fields, priority: priorityOf(unit, fields) };
  });
  // Spec-kit's priorities belong to user stories, and its list is already in the order to work in.
  const isRanked = format !== "spec-kit" && prioritiesAreClear(entries, warn);
  const tasks = entries.map(({ unit, fields, priority }): TaskDraft => {
    const own = taskText(unit, fields, lines);
    return {
      declaredId: unit.label?.id ?? null,
      ...own,
      details: [own.details, around.detailsFor(unit)].filter(Boolean).join("\n"),
      done: isDone(unit, fields),
      dependsOn: preconditionsOf(unit, fields),
      priority: isRanked ? priority : null,
      verify: distinctCommands([...commandsOf(fields), ...around.commandsFor(unit)]),
    };
  });

  return {
    format,
    tasks,
    branchName: null,
    context: around.context,
    verify: around.verify,
    markDone(positions) {
      const vocabulary = vocabularyOf(
        units,
        entries.flatMap(({ fields }) => fields),
      );
      return positions.flatMap((position) => {
        const entry = entries[position];
        return entry === undefined || tasks[position]?.done
          ? []
          : tickUnit(entry, vocabulary, lines);
      });
    },
  };
}

/** Finds a flat list of too many tasks without parsing it, which would be slow. */
function isPlainlyTooLong(text: string): boolean {
  const boxes = text.match(/^[-*+] \[[ xX]\] \S/gm)?.length ?? 0;
  return boxes > MAX_TASKS && !/^(##|```|~~~|<)/m.test(text);
}
