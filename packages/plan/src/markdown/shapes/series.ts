import { groupBy } from "../../group-by.ts";
import { CAPTION_LEVEL } from "../blocks.ts";
import { isCheck } from "../checks.ts";
import { statusOf } from "../done.ts";
import { fieldLinesIn } from "../field-lines.ts";
import { headingLabel } from "../label.ts";
import { holdsCommands, lineage, type Section, sectionsIn } from "../outline.ts";
import { type Status, statusIn } from "../status.ts";
import { isIllustration, type Unit } from "../units.ts";

const NUMBERED =
  /^[^\p{L}]*(module|sprint|epic|slice|workstream|work package|fase|etapa?|étape|schritt|paso|tarea|tarefa|tâche|aufgabe|этап|задача|阶段|任务) ?\d/iu;

/** Headings that are plainly work, though none is called a task or a phase. Each has a status or a number. */
export function seriesIn(root: Section): Section[] | null {
  const all = sectionsIn(root).filter((one) => {
    const level = one.heading?.level ?? 0;
    const isNamed = level > 1 && level < CAPTION_LEVEL && headingLabel(one.name) === null;
    return isNamed && !isIllustration(one) && !holdsCommands(one);
  });
  const longest = (keyOf: (section: Section) => string | undefined): Section[] => {
    const groups = groupBy(all, (one) => {
      const key = keyOf(one);
      return key === undefined ? [] : [`${one.heading?.level} ${key}`];
    });
    return [...groups.values()].sort((a, b) => b.length - a.length)[0] ?? [];
  };
  const stated = longest((one) => statusUnder(one) && "status");
  if (stated.filter((one) => statusUnder(one)?.state !== "unknown").length > 1) return stated;
  const numbered = longest(({ name }) => NUMBERED.exec(name)?.[1]?.toLowerCase());
  return numbered.length > 1 ? numbered : null;
}

/** Whether they only head boxes that are tasks themselves. */
export function groupsBoxes(series: readonly Section[], items: readonly Unit[]): boolean {
  const own = new Set(series);
  return items.some((item) => lineage(item.section).some((one) => own.has(one)) && !isCheck(item));
}

export function statusUnder({ blocks }: Section): Status | undefined {
  const field = statusOf(fieldLinesIn(blocks.filter(({ box }) => box === null)));
  return field && statusIn(field.value);
}
