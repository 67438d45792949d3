import type { Reading, TaskDraft, Warn } from "../reading.ts";
import { codemodOf, commandsOf, distinctCommands } from "./commands.ts";
import type { Document } from "./document.ts";
import { isDone, tickUnit, vocabularyOf, warnOfOddMarks } from "./done.ts";
import { fieldLinesOf } from "./field-lines.ts";
import { preconditionReader } from "./preconditions.ts";
import { prioritiesAreClear, priorityOf } from "./priority.ts";
import { surroundingsOf } from "./surroundings.ts";
import { taskText } from "./task-text.ts";
import type { Units } from "./units.ts";
import { openWordOf, untickUnit } from "./untick.ts";

/** A plan whose tasks are boxes or sections. */
export function readUnits(
  { root, lines }: Document,
  { format, units }: Units,
  warn: Warn,
): Reading {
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
      ...codemodOf(fields, warn),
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
    markOpen(positions) {
      const word = openWordOf(entries.flatMap(({ fields }) => fields));
      return positions.flatMap((position) => {
        const entry = entries[position];
        return entry !== undefined && tasks[position]?.done ? untickUnit(entry, word, lines) : [];
      });
    },
  };
}
