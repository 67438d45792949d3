import MarkdownIt, { type StateBlock, type Token } from "markdown-it";
import { PlanError } from "../error.ts";
import { MAX_DEPTH } from "../limits.ts";
import { afterBox, type Box, boxIn } from "./box.ts";
import type { Line, Range } from "./lines.ts";
import { respell } from "./loose-syntax.ts";

/** Lists are left out: an item is a child of whatever holds its list. */
export interface Block extends Range {
  kind: "heading" | "paragraph" | "item" | "fence" | "literal" | "rule";
  /** Without markers and without the box. For an item, that of its first paragraph. */
  text: string;
  box: Box | null;
  children: Block[];
  /** Of a heading. */
  level: number;
  /** Of a fence. */
  language: string;
}

/** A plain line that names a list ranks below every real heading. */
export const CAPTION_LEVEL = 7;

const KINDS: Record<string, Block["kind"]> = {
  heading_open: "heading",
  paragraph_open: "paragraph",
  list_item_open: "item",
  fence: "fence",
  code_block: "literal",
  html_block: "literal",
  hr: "rule",
};
// Five tokens make a list item.
const MAX_TOKENS = 2_000_000;

// The rule for quotes takes quadratic time on some input. Without it a quote is a paragraph, and the
// boxes in it are text, as they should be. Link definitions would hide lines from the agent.
const parser = new MarkdownIt("commonmark", { maxNesting: Infinity }).disable([
  "blockquote",
  "reference",
]);
parser.block.ruler.before("code", "limits", enforceLimits);

export function parseBlocks(lines: readonly Line[]): Block[] {
  const { text, captions } = respell(lines);
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);

  const roots: Block[] = [];
  const open: Block[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "list_item_close") open.pop();
    const block = blockOf(token, tokens[index + 1], lines);
    if (block === null) continue;
    if (block.kind === "heading" && captions.has(block.start)) block.level = CAPTION_LEVEL;
    const item = open.at(-1);
    if (item !== undefined && item.children.length === 0 && hasInlineText(block)) {
      takeLead(item, block, lines);
    } else if (block.kind === "heading") takeLead(block, block, lines);
    (item?.children ?? roots).push(block);
    if (block.kind === "item") open.push(block);
  }
  return adoptIndented(roots, lines);
}

/** These blocks and all within them, in file order. */
export function descendants(blocks: readonly Block[], found: Block[] = []): Block[] {
  for (const block of blocks) {
    found.push(block);
    descendants(block.children, found);
  }
  return found;
}

function blockOf(token: Token, next: Token | undefined, lines: readonly Line[]): Block | null {
  const kind = KINDS[token.type];
  if (kind === undefined || token.map === null) return null;
  const [start] = token.map;
  let [, end] = token.map;
  while (end > start + 1 && lines[end - 1]?.text.trim() === "") end--;
  const text = kind === "heading" || kind === "paragraph" ? (next?.content ?? "") : token.content;
  const level = kind === "heading" ? Number(token.tag.slice(1)) : 0;
  return { kind, start, end, text, box: null, children: [], level, language: token.info.trim() };
}

function hasInlineText({ kind }: Block): boolean {
  return kind === "paragraph" || kind === "heading";
}

function takeLead(block: Block, lead: Block, lines: readonly Line[]): void {
  block.box = boxIn(lead.text, lines, lead.start);
  block.text = block.box === null ? lead.text : afterBox(lead.text);
}

/** Two spaces under `1.` are too few for CommonMark, but whoever types them means to nest. */
function adoptIndented(roots: Block[], lines: readonly Line[]): Block[] {
  const indentOf = ({ start }: Block): number => lines[start]?.text.search(/\S/) ?? 0;
  const kept: Block[] = [];
  let parent: { item: Block; indent: number } | null = null;
  for (const block of roots) {
    const indent = indentOf(block);
    if (block.kind === "item" && parent !== null && indent >= parent.indent + 2) {
      parent.item.children.push(block);
      parent.item.end = block.end;
    } else {
      kept.push(block);
      parent = block.kind === "item" ? { item: block, indent } : null;
    }
  }
  return kept;
}

/** A rule that matches nothing. The parser recurses, so it has to be stopped on the way down. */
function enforceLimits(state: StateBlock, line: number): boolean {
  // A list and its item are a level each.
  if (state.level > MAX_DEPTH * 2) {
    throw new PlanError(
      `The plan is nested more than ${MAX_DEPTH} levels deep at line ${line + 1}.`,
      "Flatten that list.",
    );
  }
  if (state.tokens.length > MAX_TOKENS) {
    throw new PlanError(
      `The plan has too many list items and paragraphs to read past line ${line + 1}.`,
      "Split it into smaller plans.",
    );
  }
  return false;
}
