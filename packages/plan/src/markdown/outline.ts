import { type Block, CAPTION_LEVEL } from "./blocks.ts";
import { unbold } from "./label.ts";

/** A heading and what stands under it. The whole file is a section with no heading. */
export interface Section {
  heading: Block | null;
  /** The heading's text, on one line and without emphasis or a closing colon. */
  name: string;
  parent: Section | null;
  /** What stands here and not in a subsection. */
  blocks: Block[];
  subsections: Section[];
}

const COMMANDS = /^[^\p{L}]*(?:validation|verification|verify|check|test) commands?$/iu;
const ILLUSTRATION =
  /^(?:(?:\w+ )?legend|(?:status )?key|(?:for )?example|template|(?:task|story|item|entry|checklist) (?:template|format|example)|(?:example|sample) (?:task|story|item|entry)|.*\btemplate checklist|format:.*|how to use this .*|out[ -]of[ -]scope|non-?goals)(?: \(.*\))?$/i;

export function outline(blocks: readonly Block[]): Section {
  const root: Section = { heading: null, name: "", parent: null, blocks: [], subsections: [] };
  let current = root;
  for (const block of blocks) {
    if (block.kind !== "heading") {
      if (endsBefore(current, block)) current = current.parent ?? root;
      current.blocks.push(block);
      continue;
    }
    while ((current.heading?.level ?? 0) >= block.level) current = current.parent ?? root;
    const name = nameOf(block.text);
    const section: Section = { heading: block, name, parent: current, blocks: [], subsections: [] };
    current.subsections.push(section);
    current = section;
  }
  return root;
}

export function nameOf(heading: string): string {
  return unbold(heading.slice(0, 400).replace(/\s+/g, " ")).replace(/:$/, "");
}

/** A section and all below it, in file order. */
export function sectionsIn(section: Section): Section[] {
  return [section, ...section.subsections.flatMap(sectionsIn)];
}

/** A section and all above it, the innermost first. */
export function lineage(section: Section): Section[] {
  return section.parent === null ? [section] : [section, ...lineage(section.parent)];
}

export function holdsCommands({ name }: Section): boolean {
  return COMMANDS.test(name);
}

/** Whether a name says that the boxes below only show how to write one. "Email templates" does not. */
export function namesIllustration(name: string): boolean {
  return ILLUSTRATION.test(name.replace(/^[^\p{L}]+/u, ""));
}

/** A plain `Legend:` and its items end at a blank line, since no heading parts them from the tasks. */
function endsBefore(section: Section, block: Block): boolean {
  const last = section.blocks.at(-1);
  if (section.heading?.level !== CAPTION_LEVEL || last === undefined) return false;
  return block.start > last.end && namesIllustration(section.name);
}
