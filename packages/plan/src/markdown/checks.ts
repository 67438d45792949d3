import { headingLabel } from "./label.ts";
import { lineage, type Section } from "./outline.ts";
import type { Unit } from "./units.ts";

const CRITERIA =
  /\b(?:(?:acceptance|success|exit|completion|done|verification|validation) (?:criteria|metrics)|definition of done|done when|(?:automated|manual) verification)\b|crit[eéè]r(?:ios?|es?) d(?:e |['’])(?:acepta|aceit|accepta|[eé]xito|suc)|(?:akzeptanz|erfolgs)kriterien|验收标准|^\W*(?:acceptance|criteria|dod|verify|verification(?: steps| checklist)?)\W*$/i;
const CHECKS =
  /\b(?:verif(?:y|ication)|validation|test(?:s|ing)?|checks?|checkpoint|gates?|qa|review|prerequisites)\b/i;
const MAKES = /^\W*(?:add|write|create|implement|update|fix|port|move|remove|set up)\b/i;
const MANUAL = /^\W*manual\b/i;

/** Whether a box stands under a name that says that it tells when other work is done. */
export function isCriterion(item: Unit): boolean {
  return namesAbove(item).some((name) => CRITERIA.test(name));
}

export function holdsCriteria({ name, blocks }: Section): boolean {
  return CRITERIA.test(name) && blocks.some(({ box }) => box !== null);
}

/** Also under a name such as "Testing", unless the box asks for something to be made. */
export function isCheck(item: Unit): boolean {
  if (isCriterion(item)) return true;
  const text = item.label?.rest ?? item.head.text;
  return !MAKES.test(text) && namesAbove(item).some((name) => CHECKS.test(name));
}

export function isForPerson(item: Unit): boolean {
  return namesAbove(item).some((name) => MANUAL.test(name)) && isCheck(item);
}

/** Up to the phase or the title, since "Phase 4: Testing" names work. */
function namesAbove({ section, groups }: Unit): string[] {
  const above = lineage(section);
  const top = above.findIndex(({ name, heading }) => heading?.level === 1 || headingLabel(name));
  return [...groups, ...above.slice(0, top === -1 ? undefined : top).map(({ name }) => name)];
}
