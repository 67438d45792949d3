import { oneLine } from "../one-line.ts";
import type { Warn } from "../reading.ts";
import { type Block, descendants } from "./blocks.ts";
import { commandsIn, distinctCommands, holdsCommands } from "./commands.ts";
import { type Line, textOf } from "./lines.ts";
import { lineage, type Section, sectionsIn } from "./outline.ts";
import type { Unit } from "./units.ts";

/** What the rest of the file has to say to its tasks. */
export interface Surroundings {
  context: string;
  /** The commands for every task. */
  verify: string[];
  /** The headings above a task, and the text that stands beside it under them. */
  detailsFor(unit: Unit): string;
  commandsFor(unit: Unit): string[];
}

// Every task of a section carries a copy.
const NOTES_LENGTH = 1000;

export function surroundingsOf(
  root: Section,
  units: readonly Unit[],
  lines: readonly Line[],
  warn: Warn,
): Surroundings {
  const taskCounts = new Map<Section, number>();
  for (const section of units.flatMap((unit) => lineage(unit.section))) {
    taskCounts.set(section, (taskCounts.get(section) ?? 0) + 1);
  }
  const holdsAll = (section: Section): boolean => taskCounts.get(section) === units.length;

  const commands = new Map<Section, string[]>();
  for (const section of sectionsIn(root).filter(holdsCommands)) {
    const nearest = lineage(section).find((one) => taskCounts.has(one)) ?? root;
    const scope = holdsAll(nearest) ? root : nearest;
    const earlier = commands.get(scope) ?? [];
    commands.set(scope, distinctCommands([...earlier, ...commandsIn(section, warn)]));
  }

  const firstLine = units[0]?.head.start ?? 0;
  // The file's title and the text under it are in the context already.
  const isTitle = (section: Section): boolean =>
    (section.heading?.level ?? 0) <= 1 && holdsAll(section);
  const notes = new Map([...taskCounts.keys()].map((one) => [one, notesIn(one, lines)]));
  return {
    context: textOf(lines.slice(0, firstLine).map(({ text }) => text)),
    verify: commands.get(root) ?? [],
    commandsFor: ({ section }) =>
      lineage(section)
        .reverse()
        .flatMap((one) => commands.get(one) ?? []),
    detailsFor({ head, section, groups }) {
      const above = lineage(section)
        .filter((one) => one.heading !== head && one !== root && !isTitle(one))
        .reverse();
      const path = [...above.map(({ name }) => name), ...groups].filter(Boolean).join(" > ");
      const beside = above.flatMap((one) => notes.get(one) || []).slice(-2);
      return [
        ...(path === "" ? [] : [`section: ${path.slice(-NOTES_LENGTH)}`]),
        ...beside.map((text) => `section notes: ${text}`),
      ].join("\n");
    },
  };
}

function notesIn({ blocks }: Section, lines: readonly Line[]): string {
  const isNote = (block: Block): boolean =>
    block.kind !== "rule" &&
    !block.text.trimStart().startsWith("<!--") &&
    descendants([block]).every(({ box }) => box === null);
  const texts = blocks.filter(isNote).flatMap(({ start, end }) => lines.slice(start, end));
  return oneLine(texts.map(({ text }) => text).join(" "), NOTES_LENGTH);
}
