import { groupBy } from "../../group-by.ts";
import type { Candidate, Sign, Span } from "../account/candidate.ts";
import { keysOf } from "../account/keys.ts";
import { linesOf } from "../account/refusal.ts";
import { bulletSign, plainItems } from "../account/signs.ts";
import { isCheck, isCriterion } from "../checks.ts";
import type { Document } from "../document.ts";
import { lineage, outline, type Section } from "../outline.ts";
import {
  boxedItems,
  isIllustration,
  isSpecKit,
  type Unit,
  warnOfSkipped,
  withLikelyLabels,
} from "../units.ts";
import { adoptNumbered, isOptional, withChildren } from "./children.ts";
import { readInPlace, spanOf } from "./of-units.ts";

/** Each box is a task. */
export function asChecklist(parsed: Document): Candidate {
  const blocks = adoptNumbered(parsed.blocks);
  const document = { ...parsed, blocks, root: outline(blocks) };
  const { lines, root } = document;
  const warnings: string[] = [];
  const note = (warning: string): void => void warnings.push(warning);

  const items = boxedItems(root, note);
  const format = isSpecKit(items) ? "spec-kit" : "checklist";
  const required = items.filter(({ head }) => !isOptional(head, lines));
  const isWork = (item: Unit): boolean => !isCriterion(item) || isSpecKit([item]);
  const hasWork = required.some(isWork);
  const taken = required
    .filter((item) => !hasWork || isWork(item))
    .map((item) => withChildren(item, lines));
  const units = format === "spec-kit" ? taken : withLikelyLabels(taken);

  const optional = items
    .flatMap(({ head, steps }) => [head, ...steps])
    .filter((one) => isOptional(one, lines) && !one.box?.ticked);
  warnOfSkipped(optional, "that are starred as optional", note);
  const criteria = hasWork ? required.filter((item) => !isWork(item)) : [];
  warnOfSkipped(
    criteria.map(({ head }) => head),
    "that are criteria",
    note,
  );

  const spans = units.map((unit) => ({
    ...spanOf(unit),
    isCheck: format !== "spec-kit" && isCheck(unit),
  }));
  const repeats = repeatsAmong(spans);
  const onlyChecks = spans.every((span) => span.isCheck);
  return {
    name: "checklist",
    spans,
    isMarked: true,
    isWholeList: format === "spec-kit",
    strays: straysAmong(units),
    doubts:
      repeats.length > 1
        ? [`The boxes on ${linesOf(repeats)} repeat headings that have boxes of their own.`]
        : [],
    ...((!hasWork || (onlyChecks && hasOtherMatter(units, document))) && {
      unfit: "These boxes only check other work.",
    }),
    read(warn) {
      for (const warning of warnings) warn(warning);
      return readInPlace(document, { format, units }, spans, warn);
    },
  };
}

/** An overview with boxes would have the work done twice. */
function repeatsAmong(spans: readonly Span[]): Span[] {
  const groups = new Set(spans.flatMap(({ section }) => (section ? lineage(section) : [])));
  const titles = groupBy(groups, ({ name }) =>
    keysOf(name).filter((key) => !key.startsWith("task ")),
  );
  return spans.filter(
    ({ done, keys, section }) =>
      !done &&
      section &&
      keys.some((key) => titles.get(key)?.every((group) => !lineage(section).includes(group))),
  );
}

/** Whether most of the file stands outside the sections that have the boxes. */
function hasOtherMatter(units: readonly Unit[], { blocks }: Document): boolean {
  const sections = new Set(units.map(({ section }) => section));
  const within = [...sections].reduce((sum, section) => sum + section.blocks.length + 1, 0);
  return within * 2 < blocks.length;
}

/** Bullets with no box that follow one in its list, or fill a section that is named like one with boxes. */
function straysAmong(units: readonly Unit[]): Sign[] {
  const sections = new Set(units.map(({ section }) => section));
  const ends = new Set(units.map(({ head }) => head.end));
  const inList = [...sections].flatMap(plainItems).filter(({ start }) => ends.has(start));
  const parents = new Set([...sections].flatMap(({ parent }) => parent ?? []));
  const alike = [...parents].flatMap(({ subsections }) => {
    const patterns = new Set(subsections.filter((one) => sections.has(one)).flatMap(patternsOf));
    return subsections.filter(
      (one) =>
        !sections.has(one) &&
        !isIllustration(one) &&
        patternsOf(one).some((pattern) => patterns.has(pattern)),
    );
  });
  return [...inList, ...alike.flatMap(plainItems)].map(bulletSign);
}

/** "v1.2" is named like "v2.0", and "Low priority" like "High priority". */
function patternsOf({ name }: Section): string[] {
  const numbered = /^\W*(\p{L}+) ?\d/u.exec(name)?.[1];
  const ranked = /\b(priority|term)\b/i.exec(name)?.[1];
  return [numbered, ranked].flatMap((word) => word?.toLowerCase() ?? []);
}
