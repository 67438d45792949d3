import type { SpecReader } from "../../reading.ts";
import type { Document } from "../document.ts";
import { asChecklist } from "../shapes/checklist.ts";
import { asElements } from "../shapes/elements.ts";
import { asHeadings } from "../shapes/headings.ts";
import { rowSigns, tablesIn } from "../shapes/rows.ts";
import { asSections } from "../shapes/sections.ts";
import { groupsBoxes, seriesIn } from "../shapes/series.ts";
import { asTable } from "../shapes/table.ts";
import { asTodos } from "../shapes/todos.ts";
import { boxedItems, isSpecKit } from "../units.ts";
import type { Candidate, Sign } from "./candidate.ts";
import { headingSign, signsIn } from "./signs.ts";

export interface Survey {
  /** Those that find a task. Where several account for the same work, the earlier is the one meant. */
  candidates: Candidate[];
  signs: Sign[];
}

/** Every way to read a file, and all in it that looks like work. */
export function survey(document: Document, readSpec?: SpecReader): Survey {
  const items = boxedItems(document.root, () => undefined);
  const tables = tablesIn(document);
  const rows = rowSigns(tables);
  const series = seriesIn(document.root);
  const todos = asTodos(document);
  const elements = asElements(document, readSpec);
  const boxes = asChecklist(document);
  const sections = asSections(document, "task", items, rows);
  const phases = asSections(document, "stage", items, rows);
  // A box under a phase is a task, unless the phases have boxes of their own.
  const isRoadmap = phases.spans.some(({ also }) => also !== undefined);
  const areSteps = !isSpecKit(items) && (isRoadmap || sections.isMarked);
  const checklist = areSteps ? { ...boxes, unfit: "Some of these are steps of a section." } : boxes;
  const ofOutline = isSpecKit(items)
    ? [checklist, sections, phases]
    : [sections, ...(isRoadmap ? [phases, checklist] : [checklist, phases])];
  const candidates = [
    todos,
    elements,
    ...ofOutline,
    asTable(document, tables),
    asHeadings(document, series, items),
  ]
    .filter(({ spans }) => spans.length > 0)
    .sort((a, b) => Number(b.isMarked) - Number(a.isMarked));

  const signsOf = ({ spans }: Candidate, kind: Sign["kind"]): Sign[] =>
    spans.map((span) => ({ ...span, kind }));
  // The boxes that close a file of elements check those.
  const general = signsIn(document, elements.spans.length > 0 ? elements.unwrapped(items) : items);
  return {
    candidates,
    signs: [
      ...general,
      ...rows,
      ...(series && !groupsBoxes(series, items) ? series.map(headingSign) : []),
      ...signsOf(todos, "todos"),
      ...signsOf(elements, "<task> elements"),
    ],
  };
}
