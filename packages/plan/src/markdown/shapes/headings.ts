import { groupBy } from "../../group-by.ts";
import { ANY_HEADINGS, type Candidate } from "../account/candidate.ts";
import { linesOf } from "../account/refusal.ts";
import { headingSign } from "../account/signs.ts";
import { CAPTION_LEVEL } from "../blocks.ts";
import type { Document } from "../document.ts";
import { headingLabel, labelOf } from "../label.ts";
import { holdsCommands, lineage, type Section, sectionsIn } from "../outline.ts";
import { blocksUnder, isIllustration, stepsIn, type Unit } from "../units.ts";
import { readInPlace, spanOf } from "./of-units.ts";
import { straysAmong, withoutManual } from "./sections.ts";
import { groupsBoxes, statusUnder } from "./series.ts";

/**
 * Each heading of a series is a task, or else each of the level that has the most. Any document fits
 * the latter, so it has to be asked for.
 */
export function asHeadings(
  document: Document,
  series: Section[] | null,
  items: readonly Unit[],
): Candidate {
  const sections = series ?? commonestLevel(document.root);
  const within = groupBy(items, ({ section }) => lineage(section));
  const units = sections.flatMap((section): Unit[] => {
    const { heading: head, name } = section;
    if (head === null) return [];
    const body = blocksUnder(section);
    const code = series ? labelOf(name) : null;
    const label = headingLabel(name) ?? (code?.isCertain ? code : null);
    const unit = { head, body, steps: stepsIn(body), label, section, groups: [] };
    return [withoutManual(unit, within.get(section) ?? [])];
  });
  const spans = units.map(spanOf);
  const unknown = spans.filter(
    ({ section }) => section && statusUnder(section)?.state === "unknown",
  );
  return {
    name: "headings",
    spans,
    isMarked: false,
    ...(series === null
      ? { unfit: ANY_HEADINGS }
      : {
          strays: straysAmong(units, false).map(headingSign),
          doubts:
            unknown.length > 0
              ? [`The status under ${linesOf(unknown)} is none that Pawl knows.`]
              : [],
          // Any document may number its modules.
          ...(units.some(({ section, steps }) => !statusUnder(section) && steps.length === 0) && {
            unfit: "They have no marks.",
          }),
          ...(groupsBoxes(series, items) && {
            unfit: "These hold tasks that have marks of their own.",
          }),
        }),
    read: (warn) => readInPlace(document, { format: "task-sections", units }, spans, warn),
  };
}

function commonestLevel(root: Section): Section[] {
  const all = sectionsIn(root).filter((section) => {
    const { heading, name } = section;
    const isNamed = heading !== null && heading.level < CAPTION_LEVEL && name !== "";
    return isNamed && !isIllustration(section) && !holdsCommands(section);
  });
  const levels = [...groupBy(all, ({ heading }) => [heading?.level]).values()];
  return levels.sort((a, b) => a.length - b.length).at(-1) ?? [];
}
