import { labelled } from "../fields/prose.ts";
import type { Warn } from "../reading.ts";
import { commandsIn, distinctCommands } from "./commands.ts";
import type { Line } from "./lines.ts";
import { readNotes } from "./notes.ts";
import { holdsCommands, lineage, type Section, sectionsIn } from "./outline.ts";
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

  // The file's title and the text under it are in the context already.
  const isTitle = (section: Section): boolean =>
    (section.heading?.level ?? 0) <= 1 && holdsAll(section);
  const isGroup = (section: Section): boolean => section !== root && !isTitle(section);
  const groupCounts = new Map([...taskCounts].filter(([section]) => isGroup(section)));
  const notes = readNotes(root, units, lines, groupCounts);
  return {
    context: notes.context,
    verify: commands.get(root) ?? [],
    commandsFor: ({ section }) =>
      lineage(section)
        .reverse()
        .flatMap((one) => commands.get(one) ?? []),
    detailsFor({ head, section, groups }) {
      const above = lineage(section)
        .filter((one) => one.heading !== head && isGroup(one))
        .reverse();
      const path = [...above.map(({ name }) => name), ...groups].filter(Boolean).join(" > ");
      const beside = above.flatMap((one) => notes.bySection.get(one) || []);
      return [
        ...(path === "" ? [] : [`section: ${path}`]),
        ...beside.map((text) => labelled("section notes", text)),
      ].join("\n");
    },
  };
}
