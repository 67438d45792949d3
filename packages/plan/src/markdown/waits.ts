import { PlanError } from "../error.ts";
import { groupBy } from "../group-by.ts";
import { numberKey, keysOf } from "./account/keys.ts";
import type { Span } from "./account/candidate.ts";
import { type Block, descendants } from "./blocks.ts";
import { fieldLinesIn } from "./field-lines.ts";
import { lineage, nameOf, type Section } from "./outline.ts";
import { clausesOf, DEPENDENCY_FIELD } from "./preconditions.ts";

/** A task, with what it says that it needs and the further keys by which others may name it. */
export interface Waiter extends Pick<Span, "keys" | "section" | "start"> {
  needs: string[];
}

const REFERENCE =
  /^(?:(phase|stage|milestone|step|task|story)s? )?#?([a-z]{0,6}-?\d[\d.]*[a-z]?)(?: ?(?:-|–|to|through) ?(?:\1 )?(\d{1,3})(?![\d.]))?(?=$|[: ])/;
/** Above this many dependencies between two phases, the first task waits on behalf of the others. */
const MAX_EDGES = 400;
const MAX_EDGES_IN_ALL = 1_000_000;

/** For each task, the positions of those that it waits for, or that a heading above it waits for. */
export function waitsOf(tasks: readonly Waiter[]): number[][] {
  const members = groupBy(tasks.keys(), (position) => {
    const { section, start } = tasks[position] ?? {};
    return section
      ? lineage(section).filter(({ heading }) => heading && heading.start !== start)
      : [];
  });
  const holders = groupBy<{ keys: string[]; positions: number[] }, string>(
    [
      ...tasks.map(({ keys }, position) => ({ keys, positions: [position] })),
      ...[...members].map(([{ name }, positions]) => ({ keys: keysOf(name), positions })),
    ],
    ({ keys }) => new Set(keys),
  );
  let edges = 0;
  const find = (needs: readonly string[], keys: readonly string[]): number[][] => {
    const word = keys.find((key) => key.includes(" "))?.split(" ")[0];
    return needs
      .flatMap((value) => referencesIn(value, word))
      .flatMap((key) => {
        const [only, other] = holders.get(key) ?? [];
        if (only === undefined || other !== undefined) return [];
        edges += only.positions.length;
        if (edges > MAX_EDGES_IN_ALL)
          throw new PlanError(
            "The plan has more than a million dependencies.",
            "State a dependency once under a phase's heading, and not on each of its tasks.",
          );
        return [only.positions];
      });
  };

  const waits = tasks.map(({ needs, keys }, position) =>
    find(needs, keys)
      .filter((others) => !others.includes(position))
      .flat(),
  );
  for (const [section, positions] of members) {
    const [first = 0] = positions;
    const own = new Set(positions);
    const needed = find(needsOfGroup(section, members), keysOf(section.name))
      .filter((others) => !others.some((other) => own.has(other)))
      .flat();
    const isWide = needed.length * positions.length > MAX_EDGES;
    for (const position of positions)
      waits[position] = [
        ...(waits[position] ?? []),
        ...(isWide && position !== first ? [first] : needed),
      ];
  }
  return waits;
}

/** The values of lines such as `Depends on: Phase 1`, and the list under such a name. */
export function needsIn(blocks: readonly Block[]): string[] {
  const stated = fieldLinesIn(blocks).filter(({ name }) => DEPENDENCY_FIELD.test(name));
  const listed: string[] = [];
  let isUnderName = false;
  for (const block of blocks) {
    const isName = DEPENDENCY_FIELD.test(
      nameOf(block.text.split("\n").at(-1) ?? "")
        .replaceAll("*", "")
        .toLowerCase(),
    );
    if (block.kind !== "item") isUnderName = isName;
    else if (isUnderName) listed.push(block.text);
    else if (isName) listed.push(...descendants(block.children).map(({ text }) => text));
  }
  return [...stated.map(({ value }) => value), ...listed];
}

/** What a heading says beside its tasks, also in a subsection that holds none. */
function needsOfGroup(section: Section, holders: ReadonlyMap<Section, unknown>): string[] {
  const named = section.subsections.filter(
    (one) => !holders.has(one) && DEPENDENCY_FIELD.test(one.name.toLowerCase()),
  );
  const prose = section.blocks.filter((block) =>
    descendants([block]).every(({ box }) => box === null),
  );
  const inName =
    /\((?:depends on|blocked by|requires|after):? ([^()]+)\)/i.exec(section.name)?.[1] ?? [];
  return [
    inName,
    needsIn(prose),
    named.flatMap(({ blocks }) => blocks.map(({ text }) => text)),
  ].flat();
}

/** A bare number is of the kind last named, as in "Phases 1 and 2", or else of the asker's own. */
function referencesIn(value: string, ownWord = "task"): string[] {
  let word = ownWord;
  return clausesOf(value.slice(0, 500)).flatMap((clause) => {
    const [whole, named, id, last] = REFERENCE.exec(clause) ?? [];
    // "3 servers" names no task.
    if (id === undefined || (!named && whole !== clause && /^\d/.test(id)))
      return keysOf(clause).slice(-1);
    word = named === "story" ? "task" : (named ?? word);
    const count = last === undefined ? 0 : Number(last) - Number(id) + 1;
    const ids =
      count > 0 ? Array.from({ length: count }, (_, index) => String(Number(id) + index)) : [id];
    return ids.map((one) => numberKey(/^\d/.test(one) ? word : "task", one));
  });
}
