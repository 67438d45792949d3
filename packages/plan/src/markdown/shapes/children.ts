import type { Block } from "../blocks.ts";
import type { Line } from "../lines.ts";
import { stepsIn, type Unit } from "../units.ts";

/** Kiro puts a star after the box of optional work. Formatters escape it. */
export function isOptional({ box }: Block, lines: readonly Line[]): boolean {
  if (box === null) return false;
  const { text = "", offset = 0 } = lines[box.line] ?? {};
  return /^\](?:\*| ?\\\*)\s/.test(text.slice(box.end - offset, box.end - offset + 5));
}

/** `1.1` belongs to the `1.` above it, though both stand at one level. */
export function adoptNumbered(blocks: readonly Block[]): Block[] {
  const kept: Block[] = [];
  for (const block of blocks) {
    const parent = kept.at(-1);
    if (parent !== undefined && isChildOf(parent, block)) {
      parent.children.push(block);
      parent.end = block.end;
    } else kept.push(block.kind === "item" ? { ...block, children: [...block.children] } : block);
  }
  return kept;
}

/** Sets optional children aside. A parent that has nothing but numbered children is their sum. */
export function withChildren(item: Unit, lines: readonly Line[]): Unit {
  const asides = item.steps.filter((step) => isOptional(step, lines));
  const aside = new Set([...asides, ...asides.flatMap(({ children }) => stepsIn(children))]);
  const steps = item.steps.filter((step) => !aside.has(step));
  const isSumOfSteps = steps.length > 0 && item.body.every((block) => isChildOf(item.head, block));
  return { ...item, steps, asides, isSumOfSteps };
}

export function isChildOf(parent: Block, child: Block): boolean {
  const number = numberOf(parent)?.replace(/\.0$/, "");
  return number !== undefined && (numberOf(child)?.startsWith(`${number}.`) ?? false);
}

function numberOf({ kind, box, text }: Block): string | undefined {
  if (kind !== "item" || box === null) return undefined;
  return /^(?:\\\* )?\**(\d{1,6}(?:\.\d{1,6}){0,5})[a-z]?[.*]{0,3}\s/.exec(text)?.[1];
}
