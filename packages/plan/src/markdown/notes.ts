import { type Block, descendants } from "./blocks.ts";
import { type Line, textOf } from "./lines.ts";
import { holdsCommands, lineage, type Section, sectionsIn } from "./outline.ts";
import { GROUP_NAME_LENGTH, type Unit } from "./units.ts";

/** The text of a file that is no task's own. */
export interface Notes {
  /** For every task. */
  context: string;
  /** For the tasks under a heading. */
  bySection: Map<Section, string>;
}

/** Each task gets a copy of its section's notes. Past these sizes they go into the context, once. */
const SHORT_NOTES = 1000;
const MOST_COPIED = 4 * 2 ** 20;

/** `groups` are the sections that hold tasks and are less than the whole plan, each with its count. */
export function readNotes(
  root: Section,
  units: readonly Unit[],
  lines: readonly Line[],
  groups: ReadonlyMap<Section, number>,
): Notes {
  const heads = new Set(units.map(({ head }) => head));
  const isTask = ({ heading }: Section): boolean => heading !== null && heads.has(heading);
  const firstLine = units[0]?.head.start ?? 0;
  const context = [textOf(lines.slice(0, firstLine).map(({ text }) => text))];
  const bySection = new Map<Section, string>();
  let room = MOST_COPIED;
  for (const section of sectionsIn(root).filter((one) => !lineage(one).some(isTask))) {
    const blocks = notesAmong(section.blocks, heads);
    const count = groups.get(section);
    if (count !== undefined) {
      const text = textIn(blocks, lines);
      const copied = text.length > SHORT_NOTES ? text.length * count : 0;
      const fits = copied <= room;
      bySection.set(section, fits ? text : `see "${section.name}" in the plan's own text`);
      if (fits) {
        room -= copied;
        continue;
      }
    }
    const later = blocks.filter(({ start }) => start >= firstLine);
    if (later.length === 0 || holdsCommands(section)) continue;
    const { heading } = section;
    if (heading && heading.start >= firstLine) context.push(textIn([heading], lines));
    context.push(textIn(later, lines));
  }
  return { context: context.filter(Boolean).join("\n\n"), bySection };
}

function notesAmong(blocks: readonly Block[], heads: ReadonlySet<Block>): Block[] {
  return blocks.flatMap((block) => {
    if (heads.has(block) || block.kind === "rule" || block.text.trimStart().startsWith("<!--"))
      return [];
    if (!descendants([block]).some((one) => heads.has(one))) return block;
    // Tasks get the name of a plain bullet above them anyway, so it is kept only if it says more.
    const inside = notesAmong(block.children, heads);
    const isName = !block.text.includes("\n") && block.text.length <= GROUP_NAME_LENGTH;
    return isName && inside.length === 1 && inside[0]?.text === block.text ? [] : inside;
  });
}

/** With a blank line wherever the file has anything between two blocks. */
function textIn(blocks: readonly Block[], lines: readonly Line[]): string {
  const texts = blocks.flatMap(({ start, end }, index) => {
    const before = blocks[index - 1];
    const own = lines.slice(start, end).map(({ text }) => text);
    const isApart = before && before.end < start && lines[before.end - 1]?.text.trim() !== "";
    return isApart ? ["", ...own] : own;
  });
  return textOf(texts);
}
