import type { TaskDraft } from "../reading.ts";
import { normalize } from "../text.ts";
import type { Block } from "./blocks.ts";
import { withoutBox } from "./box.ts";
import { withoutHeadingMark } from "./done.ts";
import type { FieldLine } from "./field-lines.ts";
import { unbold } from "./label.ts";
import { type Line, type Range, textIn, textOf } from "./lines.ts";
import { DEPENDENCY_FIELD } from "./preconditions.ts";
import type { Unit } from "./units.ts";

type TaskText = Pick<TaskDraft, "title" | "description" | "acceptanceCriteria" | "details">;

const TITLE_LENGTH = 100;
const SPEC_KIT_TAGS = /^(?:\[(?:P|US\d+)\]\s*){1,8}/;
const BULLET = /^\s*(?:(?:[-*+•–]|\d+[.)])\s*)?/;

/**
 * The title, description and criteria make a task's identity, so they hold no box, and none of the
 * lines that change as work goes on. Those go into the details.
 */
export function taskText(
  unit: Unit,
  fields: readonly FieldLine[],
  lines: readonly Line[],
): TaskText {
  const { head, body, steps, summary, asides = [] } = unit;
  const boxed = new Set([...steps, ...asides].map(({ box }) => box?.line));
  const volatile = fields.filter(({ name }) => isVolatile(name));
  const moved = new Set(volatile.map(({ line }) => line));
  // What is optional in an item is no part of what it asks for.
  const optional = head.kind === "item" ? asides : [];
  for (const { start, end } of optional) for (let at = start; at < end; at++) moved.add(at);
  const linesIn = ({ start, end }: Range): string[] =>
    lines.slice(start, end).flatMap(({ text }, index) => {
      if (moved.has(start + index)) return [];
      return boxed.has(start + index) ? withoutBox(text) : text;
    });
  const criterionOf = (item: Block): string => {
    const [first = "", ...rest] = linesIn(item);
    return [first.replace(BULLET, ""), textOf(rest)]
      .join("\n")
      .trim()
      .replace(/\n(?=.)/g, "\n  ");
  };

  const { headline, tags } = headlineOf(unit);
  const title =
    normalize(headline, TITLE_LENGTH) || normalize(head.text, TITLE_LENGTH) || "Untitled";
  const isCriterion = ({ kind, box }: Block): boolean =>
    kind === "item" && (box !== null || head.kind === "item");
  // Criteria with text between them stay in the description too, so that each keeps its text.
  const lastProse = body.findLast((block) => !isCriterion(block) && block.kind !== "rule");
  const start = head.kind === "item" ? (head.children[0]?.start ?? head.start) + 1 : head.end;
  const end = lastProse?.end ?? head.children[0]?.end ?? start;
  const prose = textOf(linesIn({ start, end }));
  const isWrapped = head.kind === "item" && head.text.includes("\n") && !moved.has(start);
  const opening = isWrapped || title !== normalize(headline) ? headline : "";

  const ticked = steps.filter(({ box }) => box?.ticked).map(({ text }) => normalize(text, 200));
  const isUnderWay =
    ticked.length > 0 && (head.box ? !head.box.ticked : ticked.length < steps.length);
  return {
    title,
    description: `${opening}\n${prose}`.trim(),
    acceptanceCriteria: body.filter(isCriterion).map(criterionOf).filter(Boolean),
    details: [
      ...(tags === "" ? [] : [`tags: ${tags}`]),
      ...volatile.map(({ name, value }) => `${name}: ${value}`),
      ...(summary ? [`summary: ${withoutBox(textIn(lines, summary)).replace(BULLET, "")}`] : []),
      ...optional.map((item) => `optional, and not asked for:\n${withoutBox(textIn(lines, item))}`),
      ...(isUnderWay ? ["already ticked:", ...ticked.map((text) => `  - ${text}`)] : []),
    ].join("\n"),
  };
}

export function headlineOf({ head, label }: Pick<Unit, "head" | "label">): {
  headline: string;
  tags: string;
} {
  const line = label?.rest ?? head.text.split("\n", 1)[0] ?? "";
  const tags = SPEC_KIT_TAGS.exec(line)?.[0] ?? "";
  const text = unbold(line.slice(tags.length)).trim();
  return { headline: head.kind === "item" ? text : withoutHeadingMark(text), tags: tags.trim() };
}

function isVolatile(name: string): boolean {
  return name === "status" || name === "priority" || DEPENDENCY_FIELD.test(name);
}
