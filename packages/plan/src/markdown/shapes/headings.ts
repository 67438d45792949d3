import { groupBy } from "../../group-by.ts";
import type { Candidate } from "../account/candidate.ts";
import { CAPTION_LEVEL } from "../blocks.ts";
import type { Document } from "../document.ts";
import { headingLabel } from "../label.ts";
import { holdsCommands, sectionsIn } from "../outline.ts";
import { blocksUnder, isIllustration, stepsIn, type Unit } from "../units.ts";
import { readInPlace, spanOf } from "./of-units.ts";

/** Each heading of the level that has the most is a task. Any document fits that, so it has to be asked for. */
export function asHeadings(document: Document): Candidate {
  const all = sectionsIn(document.root).flatMap((section) => {
    const { heading: head, name } = section;
    const isTask = head && head.level < CAPTION_LEVEL && name !== "";
    return isTask && !isIllustration(section) && !holdsCommands(section) ? { head, section } : [];
  });
  const levels = [...groupBy(all, ({ head }) => [head.level]).values()];
  const units = (levels.sort((a, b) => a.length - b.length).at(-1) ?? []).map(
    ({ head, section }): Unit => {
      const body = blocksUnder(section);
      return {
        head,
        body,
        steps: stepsIn(body),
        label: headingLabel(section.name),
        section,
        groups: [],
      };
    },
  );
  const spans = units.map(spanOf);
  return {
    name: "headings",
    spans,
    isMarked: false,
    unfit: "Nothing says that these are tasks.",
    read: (warn) => readInPlace(document, { format: "task-sections", units }, spans, warn),
  };
}
