import { groupBy } from "../../group-by.ts";
import type { Candidate, Sign, Span } from "../account/candidate.ts";
import { keysOf } from "../account/keys.ts";
import { linesOf } from "../account/refusal.ts";
import { bulletSign, headingSign } from "../account/signs.ts";
import { holdsCriteria, isCheck, isForPerson } from "../checks.ts";
import type { Document } from "../document.ts";
import { boxesOf } from "../done.ts";
import { type HeadingLabel, headingLabel } from "../label.ts";
import { holdsCommands, lineage, type Section, sectionsIn } from "../outline.ts";
import {
  boxedItems,
  byLine,
  isIllustration,
  NO_BOXES,
  sectionUnits,
  type Unit,
  withLooseItems,
} from "../units.ts";
import { readInPlace, spanOf } from "./of-units.ts";

const NAMES_CONTEXT =
  /\b(?:notes?|overview|summary|context|goals?|risks?|dependenc|order|references?|criteria|verif|validat|test|check|rollback|files|legend|status|progress)/i;

/** Each section that is headed as a task is one, or each that is headed as a phase. */
export function asSections(
  document: Document,
  kind: HeadingLabel["kind"],
  items: readonly Unit[],
  rows: readonly Sign[],
): Candidate {
  const warnings: string[] = [];
  const note = (warning: string): void => void warnings.push(warning);
  const found = withoutTitle(sectionUnits(document.root, kind), kind);
  const within = groupBy(items, ({ section }) => lineage(section));
  const itemsOf = ({ section }: Unit): Unit[] => within.get(section) ?? [];

  const taken = new Set(found.flatMap(itemsOf));
  const listed = items.filter(
    (item) => !taken.has(item) && headingLabel(item.head.text)?.kind === kind,
  );
  const { sections, unmatched } = withSummaries(
    found.map((unit) => withoutManual(unit, itemsOf(unit))),
    listed,
  );
  const isRoadmap = sections.some(({ summary }) => summary !== undefined);
  const hasBoxes = sections.some((unit) => boxesOf(unit).length > 0);
  const units = isRoadmap
    ? [...sections, ...unmatched].sort(byLine)
    : hasBoxes && kind === "task"
      ? withLooseItems(sections, [...items], note)
      : sections;
  if (!hasBoxes) note(NO_BOXES);
  const spans = units.map(spanOf);
  const unseen = units.filter(
    ({ asides }, at) => spans[at]?.done && asides?.some(({ box }) => !box?.ticked),
  );
  if (unseen.length > 0)
    note(
      `Only manual checks are open under ${linesOf(unseen.map(({ head }) => head))}, so that counts as done.`,
    );

  const open = units.filter((_, at) => !spans[at]?.done);
  const rowLines = new Set(rows.map(({ start }) => start));
  const holdsRows = ({ body }: Unit): boolean =>
    body.some(({ start, end }) =>
      Array.from({ length: end - start }).some((_, at) => rowLines.has(start + at)),
    );
  const isGroup = (unit: Unit): boolean =>
    kind === "task" || isRoadmap
      ? boxesOf(unit).length === 0 && holdsRows(unit)
      : holdsRows(unit) || (itemsOf(unit).length > 1 && !itemsOf(unit).some(isCheck));
  const ticked = open.filter(isTickedInProse).map(({ head }) => head);
  const checks = items.filter(isCheck).map(({ head }) => head);
  const met = checks.filter(({ box }) => box?.ticked);
  return {
    name: kind === "task" ? "sections" : "phases",
    spans,
    isMarked: hasBoxes,
    strays: straysAmong(found, kind === "stage" || !hasBoxes).map(headingSign),
    ...(units.some(isGroup) && { unfit: "These hold tasks that have marks of their own." }),
    doubts: [
      ...(!hasBoxes && isAside(spans, document)
        ? ["They have no marks, and are a small part of the file, deep within it."]
        : []),
      ...(ticked.length > 0
        ? [`Most bullets under ${linesOf(ticked)} are marked as done, but the heading is not.`]
        : []),
      ...(open.length === units.length &&
      !hasBoxes &&
      met.length > 0 &&
      met.length * 2 >= checks.length
        ? [`None is marked as done, but the checks on ${linesOf(met)} are.`]
        : []),
    ],
    read(warn) {
      boxedItems(document.root, warn);
      for (const warning of warnings) warn(warning);
      return readInPlace(document, { format: "task-sections", units }, spans, warn);
    },
  };
}

/** A file that is titled "Phase 3" has its steps as tasks, whatever boxes close it. */
function withoutTitle(units: Unit[], kind: HeadingLabel["kind"]): Unit[] {
  const [only, other] = units;
  if (kind === "task" || only?.head.level !== 1 || other !== undefined) return units;
  const inner = only.section.subsections.flatMap((one) => sectionUnits(one, kind));
  return inner.length > 0 ? inner : units;
}

/** No agent can make a manual check, so such a box is left to a person if there are others to tick. */
export function withoutManual(unit: Unit, items: readonly Unit[]): Unit {
  const manual = new Set(items.filter(isForPerson).flatMap(({ head, steps }) => [head, ...steps]));
  const steps = unit.steps.filter((step) => !manual.has(step));
  return steps.length > 0 && manual.size > 0 ? { ...unit, steps, asides: [...manual] } : unit;
}

function withSummaries(
  found: readonly Unit[],
  listed: readonly Unit[],
): { sections: Unit[]; unmatched: Unit[] } {
  const numberOf = ({ head }: Unit): string[] => keysOf(head.text).slice(0, 1);
  const byNumber = groupBy(listed, numberOf);
  const used = new Set<Unit>();
  const sections = found.map((unit) => {
    const item = unit.label && byNumber.get(numberOf(unit)[0] ?? "")?.shift();
    if (!item) return unit;
    used.add(item);
    return { ...unit, summary: item.head };
  });
  return { sections, unmatched: listed.filter((item) => !used.has(item)) };
}

/** Any document may number the steps of something that it describes. */
function isAside(spans: readonly Span[], { lines }: Document): boolean {
  const depthOf = ({ section }: Span): number =>
    section ? lineage(section).filter(({ heading }) => (heading?.level ?? 0) > 1).length : 0;
  const length = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  return length * 4 < lines.length && spans.every((span) => depthOf(span) > 2);
}

function isTickedInProse(unit: Unit): boolean {
  const bullets = unit.body.filter(({ kind }) => kind === "item").map(bulletSign);
  return (
    boxesOf(unit).length === 0 && bullets.filter(({ done }) => done).length * 2 > bullets.length
  );
}

/**
 * Headings with no number that stand where a task would: among the tasks, or under the heading that
 * holds them. If the numbered ones are no series, all their neighbours are as likely to be work.
 */
export function straysAmong(units: readonly Unit[], needsSeries: boolean): Section[] {
  const taken = new Set(units.map(({ section }) => section));
  const first = Number(/\d+/.exec(units[0]?.label?.id ?? "")?.[0] ?? 0);
  const isLone =
    needsSeries &&
    units.length === 1 &&
    (first > 1 || headingLabel(units[0]?.head.text ?? "")?.kind === "stage");
  // A first phase with criteria of its own is where the work starts.
  const opensWork =
    first <= 1 && units.some(({ section }) => sectionsIn(section).some(holdsCriteria));
  const parents = new Set(units.flatMap(({ section }) => section.parent ?? []));
  return [...parents].flatMap(({ subsections, heading }) => {
    const from = subsections.findIndex((one) => taken.has(one));
    const to =
      (heading?.level ?? 0) > 1 ? Infinity : subsections.findLastIndex((one) => taken.has(one));
    return subsections.filter(
      (one, at) =>
        (isLone ? at > from || !opensWork : at > from && at < to) &&
        !taken.has(one) &&
        !NAMES_CONTEXT.test(one.name) &&
        !isIllustration(one) &&
        !holdsCommands(one),
    );
  });
}
