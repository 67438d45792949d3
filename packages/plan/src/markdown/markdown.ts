import { PlanError } from "../error.ts";
import { MAX_TASKS } from "../limits.ts";
import type { Reading, TaskDraft, Warn } from "../reading.ts";
import { tooManyTasks } from "../syntax/too-large.ts";
import { descendants, parseBlocks, type Block } from "./blocks.ts";
import { looksLikeBox } from "./box.ts";
import { codemodOf, commandsOf, distinctCommands } from "./commands.ts";
import { isDone, tickUnit, vocabularyOf, warnOfOddMarks } from "./done.ts";
import { fieldLinesOf } from "./field-lines.ts";
import { linesOf, type Line } from "./lines.ts";
import { outline } from "./outline.ts";
import { preconditionReader } from "./preconditions.ts";
import { prioritiesAreClear, priorityOf } from "./priority.ts";
import { surroundingsOf } from "./surroundings.ts";
import { taskText } from "./task-text.ts";
import { findUnits } from "./units.ts";
import { openWordOf, untickUnit } from "./untick.ts";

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

/** Finds a flat list of too many tasks without parsing it, which would be slow. */
function isPlainlyTooLong(text: string): boolean {
  const boxes = text.match(/^[-*+] \[[ xX]\] \S/gm)?.length ?? 0;
  return boxes > MAX_TASKS && !/^(##|```|~~~|<)/m.test(text);
}

/** Says what was looked for, and how much else the file has. It may be no plan, so none of it is quoted. */
function noTasks(blocks: readonly Block[], lines: readonly Line[]): PlanError {
  const all = descendants(blocks);
  const headings = all.filter(({ kind }) => kind === "heading");
  const plainItems = all.filter(({ kind, box }) => kind === "item" && box === null);
  const boxes = lines.filter(({ text }) => looksLikeBox(text.replace(/^[\s>]+/, "")));
  const found = [
    `Headings found: ${headings.length || "none"}.`,
    plainItems.length > 0 && `List items with no box: ${plainItems.length}.`,
    boxes.length > 0 && `Boxes in code, comments, quotes, legends or templates: ${boxes.length}.`,
  ];
  return new PlanError(
    `The plan was read as Markdown, and has no box and no "### Task 1:" section to run. ${found.filter(Boolean).join(" ")}`,
    'Write each task as "- [ ] Add a pager".',
  );
}

/** A fence or comment that is never closed hides the rest of the file, which nobody intends. */
function warnOfUnclosed(blocks: readonly Block[], lines: readonly Line[], warn: Warn): void {
  const last = blocks.at(-1);
  if (last === undefined) return;
  const [first = "", ...rest] = lines.slice(last.start, last.end).map(({ text }) => text.trim());
  const isOpen =
    last.kind === "fence"
      ? !/^(?:`{3,}|~{3,})$/.test(rest.at(-1) ?? "")
      : first.startsWith("<!--") && !last.text.includes("-->");
  if (!isOpen || !rest.some(looksLikeBox)) return;
  const what = last.kind === "fence" ? "code fence" : "comment";
  warn(
    `The ${what} on line ${last.start + 1} is never closed, so the boxes below it are not tasks.`,
  );
}
