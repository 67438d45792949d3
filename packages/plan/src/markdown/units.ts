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
}

export interface Units {
  format: "checklist" | "spec-kit" | "task-sections";
  units: Unit[];
}

export const GROUP_NAME_LENGTH = 200;

const CRITERIA = /\b(?:(?:acceptance|success|exit) (?:criteria|metrics)|definition of done)\b/i;
const LEGEND_ENTRY =
  /^(?:= .*|[-–—:→]? ?(?:to ?do|open|pending|not started|in progress|done|completed?|blocked|skipped|cancell?ed))$/i;

/** Decides what the unit of work is in this file. */
export function findUnits(root: Section, warn: Warn): Units {
  const illustrations: Block[] = [];
  const items = sectionsIn(root)
    .flatMap((section) => itemsIn(section, illustrations))
    .sort(byLine);
  warnOfSkipped(
    illustrations,
    "in a legend, a template or out of scope, and boxes with no text,",
    warn,
  );

  const specKitItems = items.filter(({ label }) => SPEC_KIT_ID.test(label?.id ?? ""));
  if (specKitItems.length * 2 > items.length) return { format: "spec-kit", units: items };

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
  if (!hasBoxes) {
    warn("No task has a box, so each numbered section is a task, and is ticked in its heading.");
  }
  return { format: "task-sections", units: withLooseItems(sections, items, warn) };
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
function sectionUnits(section: Section, kind: HeadingLabel["kind"]): Unit[] {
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
  const body = sectionsIn(section)
    .flatMap(({ heading, blocks }) => (heading && heading !== head ? [heading, ...blocks] : blocks))
    .sort((a, b) => a.start - b.start);
  const steps = stepsIn(body);
  // A plain line has no room for a mark, and "Task 2 needs these:" is only a sentence.
  if (head.level === CAPTION_LEVEL && (steps.length === 0 || !label?.isCertain)) return null;
  return { head, body, steps, label: label ?? labelOf(name), section, groups: [] };
}

/** Boxes beside the task sections are remarks, unless they are the larger part of the plan. */
function withLooseItems(sections: Unit[], items: Unit[], warn: Warn): Unit[] {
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
function withLikelyLabels(items: Unit[]): Unit[] {
  if (items.filter(({ label }) => label !== null).length * 2 > items.length) return items;
  return items.map((item) => (item.label?.isCertain ? item : { ...item, label: null }));
}

function stepsIn(body: Block[]): Block[] {
  return descendants(body).filter(({ kind, box }) => kind === "item" && box !== null);
}

/** The file's title does not count, since "# Template" may be a plan that was made from one. */
function isIllustration(section: Section): boolean {
  return lineage(section).some(
    ({ name, heading }) => heading?.level !== 1 && namesIllustration(name),
  );
}

function isCriterion({ section }: Unit): boolean {
  return CRITERIA.test(section.name);
}

function byLine(a: Unit, b: Unit): number {
  return a.head.start - b.head.start;
}

function warnOfSkipped(items: Block[], where: string, warn: Warn): void {
  if (items.length === 0) return;
  const lines = someOf(items.map(({ start }) => String(start + 1)));
  warn(`Boxes ${where} are not tasks (${items.length > 1 ? "lines" : "line"} ${lines}).`);
}
