import { labelled } from "../../fields/prose.ts";
import type { Reading, TaskDraft, Warn } from "../../reading.ts";
import type { Edit } from "../../syntax/source.ts";
import { normalize } from "../../text.ts";
import type { Candidate, Span } from "../account/candidate.ts";
import { linesOf } from "../account/refusal.ts";
import { commandsIn, commandsOf, distinctCommands } from "../commands.ts";
import type { Document } from "../document.ts";
import { type Line, textOf } from "../lines.ts";
import { holdsCommands, lineage, sectionsIn } from "../outline.ts";
import { DEPENDENCY_FIELD } from "../preconditions.ts";
import { rankIn } from "../priority.ts";
import { isSettled, speller } from "../status.ts";
import { waitsOf } from "../waits.ts";
import { bare, type Row, type Table } from "./rows.ts";
import { withEchoes } from "./with-echoes.ts";

interface Entry extends Row {
  table: Table;
}

const TITLE_LENGTH = 100;
const DESCRIPTION = /^(?:description|details)$/;
const CRITERIA = /^(?:acceptance(?: criteria)?|criteria|done when)$/;

/** Each row of a table with a column for the status is a task. */
export function asTable(document: Document, tables: readonly Table[]): Candidate {
  const marked = tables.filter(({ columns }) => columns.status !== -1);
  const ofTasks = marked.filter(({ namesTasks }) => namesTasks);
  // A table of the phases' progress sums up the tables of their tasks.
  const finest = ofTasks.filter(
    ({ rows }) => !rows.some(({ keys }) => /^(?:phase|stage|milestone) /.test(keys[0] ?? "")),
  );
  const taken = [finest, ofTasks].find(({ length }) => length > 0) ?? marked;
  const entries = taken.flatMap((table) => table.rows.map((row) => ({ ...row, table })));
  const spans = entries.map(({ line, keys, status, table }) => ({
    start: line,
    end: line + 1,
    keys,
    done: isSettled(status),
    section: table.section,
  }));
  const unknown = spans.filter((_, at) => entries[at]?.status.state === "unknown");
  return {
    name: "table",
    spans,
    isMarked: true,
    ...(ofTasks.length === 0 && { unfit: "No column is named for tasks or their ids." }),
    doubts:
      unknown.length > 0
        ? [`The status on ${linesOf(unknown)} is none that Pawl knows, and would count as open.`]
        : [],
    read: (warn) => readRows(document, entries, spans, warn),
  };
}

function readRows(
  document: Document,
  entries: readonly Entry[],
  spans: readonly Span[],
  warn: Warn,
): Reading {
  const { lines, root } = document;
  const verify = distinctCommands(
    sectionsIn(root)
      .filter(holdsCommands)
      .flatMap((section) => commandsIn(section, warn)),
  );
  const waits = waitsOf(
    entries.map((entry) => ({
      start: entry.line,
      section: entry.table.section,
      keys: entry.keys,
      needs: fieldsOf(entry).flatMap(({ name, value }) =>
        DEPENDENCY_FIELD.test(name) ? value : [],
      ),
    })),
  );
  const tasks = entries.map((entry, at) => {
    const draft = draftOf(entry);
    return {
      ...draft,
      waitsFor: waits[at],
      verify: distinctCommands([...draft.verify, ...verify]),
    };
  });
  const aside = spans.filter(({ done }, at) => done && entries[at]?.status.state !== "done");
  if (aside.length > 0) warn(`What is set aside on ${linesOf(aside)} is not run.`);

  const taken = new Set(entries.map(({ line }) => line));
  const statuses = entries.map(({ status }) => status);
  const setTo = (state: "done" | "waiting", positions: readonly number[]): Edit[] => {
    const spell = speller(statuses, state);
    return positions
      .flatMap((position) => entries[position] ?? [])
      .filter(({ status }) => isSettled(status) !== (state === "done"))
      .map((entry) => setStatus(entry, spell(entry.status), lines));
  };
  return {
    format: "table",
    tasks: withEchoes(document, spans, tasks),
    branchName: null,
    context: textOf(lines.flatMap(({ text }, line) => (taken.has(line) ? [] : text))),
    verify,
    markDone: (positions) => setTo("done", positions),
    markOpen: (positions) => setTo("waiting", positions),
  };
}

/** The cells besides the id, the title and the status. */
function fieldsOf({
  cells,
  line,
  table: { names, columns },
}: Entry): { name: string; value: string; line: number }[] {
  const own = new Set(Object.values(columns));
  return cells.flatMap((value, at) =>
    own.has(at) || /^[-–—]?$/.test(value)
      ? []
      : { name: (names[at] ?? "").toLowerCase(), value, line },
  );
}

function draftOf(entry: Entry): TaskDraft {
  const { cells, id, status, table } = entry;
  const fields = fieldsOf(entry);
  const valuesOf = (name: RegExp): string[] =>
    fields.flatMap((one) => (name.test(one.name) ? one.value.split(/<br ?\/?>/i) : []));
  const cell = cells[table.columns.title] ?? "";
  const title = normalize(bare(cell), TITLE_LENGTH);
  const isCut = title !== normalize(cell.replace(/^(\*\*|__|`)(.+)\1$/, "$2"));
  const said = cells[table.columns.status] ?? "";
  const path = lineage(table.section)
    .filter(({ heading }) => (heading?.level ?? 0) > 1)
    .map(({ name }) => name)
    .reverse();
  return {
    declaredId: id || null,
    title,
    description: [...(isCut ? [cell] : []), ...valuesOf(DESCRIPTION)].join("\n"),
    acceptanceCriteria: valuesOf(CRITERIA),
    details: [
      ...fields
        .filter(({ name }) => !DESCRIPTION.test(name) && !CRITERIA.test(name))
        .map(({ name, value }) => labelled(name, value)),
      ...(/[\p{L}\d]/u.test(said.slice(status.end)) ? [`status: ${said}`] : []),
      ...(path.length > 0 ? [`section: ${path.join(" > ")}`] : []),
    ].join("\n"),
    done: isSettled(status),
    ...(status.state === "deferred" && { deferred: true }),
    dependsOn: [],
    priority: rankIn(valuesOf(/^priority$/)[0] ?? ""),
    verify: commandsOf(fields),
  };
}

/** The parser gives no offsets within a line, so the cell is found by its bars. */
function setStatus({ line, status, table }: Entry, mark: string, lines: readonly Line[]): Edit {
  const { text = "", offset = 0 } = lines[line] ?? {};
  const bars = [...text.matchAll(/(?<!\\)\|/g)].map(({ index }) => index);
  const edges = text.trimStart().startsWith("|") ? bars : [-1, ...bars];
  const before = edges[table.columns.status];
  if (before === undefined) {
    // The row stops short of the column.
    const end = offset + text.trimEnd().length;
    return {
      start: end,
      end,
      text: `${" |".repeat(table.columns.status - edges.length + 1)} ${mark} |`,
    };
  }
  const cell = text.slice(before + 1, edges[table.columns.status + 1]);
  const start =
    offset + before + 1 + (cell.trim() === "" ? Math.min(cell.length, 1) : cell.search(/\S/));
  return { start: start + status.start, end: start + status.end, text: mark };
}
