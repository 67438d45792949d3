import type { Warn } from "../reading.ts";
import { normalize, quote, someOf } from "../text.ts";
import { type Block, CAPTION_LEVEL, descendants } from "./blocks.ts";
import {
  type HeadingLabel,
  headingLabel,
  type Label,
  labelOf,
  SPEC_KIT_ID,
  unbold,
} from "./label.ts";
import { holdsCommands, lineage, namesIllustration, type Section, sectionsIn } from "./outline.ts";

/** The part of the file that makes one task: a list item with a box, or a section. */
export interface Unit {
  /** The item, or the section's heading. */
  head: Block;
  body: Block[];
  /** The items in the body that have a box, at any depth. */
  steps: Block[];
  label: Label | null;
  /** The section that the item stands in, or the one that the unit is. */
  section: Section;
  /** The plain bullets above an item, the outermost first. */
  groups: string[];
  /** The item that lists a section in an overview, as roadmaps do. */
  summary?: Block;
  /** Boxes in it that are optional, or for a person. They are no steps, and are never ticked. */
  asides?: Block[];
  /** Its steps are the whole of its work, so it is done when they are. */
  isSumOfSteps?: boolean;
}

export interface Units {
  format: "checklist" | "spec-kit" | "task-sections";
  units: Unit[];
}

export const GROUP_NAME_LENGTH = 200;
export const NO_BOXES =
  "No task has a box, so each numbered section is a task, and is ticked in its heading.";

const CRITERIA = /\b(?:(?:acceptance|success|exit) (?:criteria|metrics)|definition of done)\b/i;
const LEGEND_ENTRY =
  /^(?:= .*|[-–—:→]? ?(?:to ?do|open|pending|not started|in progress|done|completed?|blocked|skipped|cancell?ed))$/i;

/** The first shape that matches, which is how Pawl 0.1.0 chose. Its runs go on with that. */
export function findUnits(root: Section, warn: Warn): Units {
  const items = boxedItems(root, warn);
  if (isSpecKit(items)) return { format: "spec-kit", units: items };

  const hasChecklist = items.some((item) => !isCriterion(item));
  const tasks = sectionUnits(root, "task");
  const sections = tasks.length > 0 || hasChecklist ? tasks : sectionUnits(root, "stage");
  const hasBoxes = sections.some(({ head, steps }) => head.box !== null || steps.length > 0);
  if (sections.length === 0 || (hasChecklist && !hasBoxes)) {
    const [passedOver] = sections;
    if (passedOver !== undefined) {
      warn(
        `The boxes are the tasks, and not sections such as ${quote(passedOver.section.name)}, which have none. To run the sections, give them boxes.`,
      );
    }
    return { format: "checklist", units: withLikelyLabels(items) };
  }
  if (!hasBoxes) warn(NO_BOXES);
  return { format: "task-sections", units: withLooseItems(sections, items, warn) };
}

/** The outermost items that have a box, but for those that only illustrate one. */
export function boxedItems(root: Section, warn: Warn): Unit[] {
  const illustrations: Block[] = [];
  const items = sectionsIn(root)
    .flatMap((section) => itemsIn(section, illustrations))
    .sort(byLine);
  warnOfSkipped(
    illustrations,
    "in a legend, a template or out of scope, and boxes with no text,",
    warn,
  );
  return items;
}

export function isSpecKit(items: readonly Unit[]): boolean {
  return items.filter(({ label }) => SPEC_KIT_ID.test(label?.id ?? "")).length * 2 > items.length;
}

function itemsIn(section: Section, illustrations: Block[]): Unit[] {
  if (holdsCommands(section)) return [];
  function search(blocks: Block[], groups: string[], illustrates: boolean): Unit[] {
    return blocks.flatMap((head) => {
      if (head.kind !== "item") return [];
      const [line = ""] = head.text.split("\n", 1);
      const name = unbold(normalize(line.slice(0, 1000), GROUP_NAME_LENGTH)).replace(/:$/, "");
      if (head.box === null || name === "") {
        if (head.box !== null) illustrations.push(head);
        return search(head.children, [...groups, name], illustrates || namesIllustration(name));
      }
      if (illustrates || LEGEND_ENTRY.test(name)) {
        illustrations.push(head);
        return [];
      }
      const body = head.children.slice(1);
      return [{ head, body, steps: stepsIn(body), label: labelOf(line), section, groups }];
    });
  }
  return search(section.blocks, [], isIllustration(section));
}

/** `## Iteration 1` only groups the `### Task` sections in it, unless it has steps of its own. */
export function sectionUnits(section: Section, kind: HeadingLabel["kind"]): Unit[] {
  if (isIllustration(section)) return [];
  const inner = section.subsections.flatMap((one) => sectionUnits(one, kind));
  const own = sectionUnit(section, kind);
  const innerSteps = inner.reduce((sum, { steps }) => sum + steps.length, 0);
  return own !== null && (inner.length === 0 || own.steps.length > innerSteps) ? [own] : inner;
}

function sectionUnit(section: Section, kind: HeadingLabel["kind"]): Unit | null {
  const { heading: head, name } = section;
  if (head === null || name === "") return null;
  const label = headingLabel(head.text.split("\n", 1)[0] ?? "");
  if (label === null ? head.box === null : label.kind !== kind) return null;
  const body = blocksUnder(section);
  const steps = stepsIn(body);
  // A plain line has no room for a mark, and "Task 2 needs these:" is only a sentence.
  if (head.level === CAPTION_LEVEL && (steps.length === 0 || !label?.isCertain)) return null;
  return { head, body, steps, label: label ?? labelOf(name), section, groups: [] };
}

/** All that stands under a heading, with the headings below it, in file order. */
export function blocksUnder(section: Section): Block[] {
  return sectionsIn(section)
    .flatMap((one) => (one.heading && one !== section ? [one.heading, ...one.blocks] : one.blocks))
    .sort((a, b) => a.start - b.start);
}

/** Boxes beside the task sections are remarks, unless they are the larger part of the plan. */
export function withLooseItems(sections: Unit[], items: Unit[], warn: Warn): Unit[] {
  const taken = new Set(sections.map(({ section }) => section));
  const loose = items.filter(({ section }) => !lineage(section).some((one) => taken.has(one)));
  const work = loose.filter((item) => !isCriterion(item));
  if (work.length > Math.max(items.length - loose.length, sections.length)) {
    return [...sections, ...withLikelyLabels(loose)].sort(byLine);
  }
  const heads = loose.map(({ head }) => head);
  warnOfSkipped(heads, "outside the task sections", warn);
  return sections;
}

/** `2.0` is an id in a list where most items have one, and a version number in any other. */
export function withLikelyLabels(items: Unit[]): Unit[] {
  if (items.filter(({ label }) => label !== null).length * 2 > items.length) return items;
  return items.map((item) => (item.label?.isCertain ? item : { ...item, label: null }));
}

export function stepsIn(body: Block[]): Block[] {
  return descendants(body).filter(({ kind, box }) => kind === "item" && box !== null);
}

/** The file's title does not count, since "# Template" may be a plan that was made from one. */
export function isIllustration(section: Section): boolean {
  return lineage(section).some(
    ({ name, heading }) => heading?.level !== 1 && namesIllustration(name),
  );
}

function isCriterion({ section }: Unit): boolean {
  return CRITERIA.test(section.name);
}

export function byLine(a: Unit, b: Unit): number {
  return a.head.start - b.head.start;
}

export function warnOfSkipped(items: Block[], where: string, warn: Warn): void {
  if (items.length === 0) return;
  const lines = someOf(items.map(({ start }) => String(start + 1)));
  warn(`Boxes ${where} are not tasks (${items.length > 1 ? "lines" : "line"} ${lines}).`);
}
