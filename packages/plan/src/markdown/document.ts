import { PlanError } from "../error.ts";
import { MAX_TASKS } from "../limits.ts";
import { tooManyTasks } from "../syntax/too-large.ts";
import { type Block, descendants, parseBlocks } from "./blocks.ts";
import { looksLikeBox } from "./box.ts";
import { type Line, linesOf } from "./lines.ts";
import { outline, type Section } from "./outline.ts";

/** A Markdown file, parsed once for all its readings. */
export interface Document {
  text: string;
  lines: Line[];
  blocks: Block[];
  root: Section;
}

export function parseDocument(text: string): Document {
  if (isPlainlyTooLong(text)) throw tooManyTasks();
  const lines = linesOf(text);
  const blocks = parseBlocks(lines);
  return { text, lines, blocks, root: outline(blocks) };
}

/** Finds a flat list of too many tasks without parsing it, which would be slow. */
function isPlainlyTooLong(text: string): boolean {
  const boxes = text.match(/^[-*+] \[[ xX]\] \S/gm)?.length ?? 0;
  return boxes > MAX_TASKS && !/^(##|```|~~~|<)/m.test(text);
}

/** Says what was looked for, and how much else the file has. It may be no plan, so none of it is quoted. */
export function noTasks({ blocks, lines }: Document, otherCure = ""): PlanError {
  const all = descendants(blocks);
  const headings = all.filter(({ kind }) => kind === "heading");
  const plainItems = all.filter(({ kind, box }) => kind === "item" && box === null);
  const boxes = lines.filter(({ text }) => looksLikeBox(text.replace(/^[\s>]+/, "")));
  const rows = lines.filter(({ text }) => text.startsWith("|"));
  const found = [
    `Headings found: ${headings.length || "none"}.`,
    plainItems.length > 0 && `List items with no box: ${plainItems.length}.`,
    rows.length > 0 &&
      `Lines of tables that lack a column "Task" or "Status", or a rule below it: ${rows.length}.`,
    boxes.length > 0 && `Boxes in code, comments, quotes, legends or templates: ${boxes.length}.`,
  ];
  return new PlanError(
    `The plan was read as Markdown, and has no box and no "### Task 1:" section to run. ${found.filter(Boolean).join(" ")}`,
    `Write each task as "- [ ] Add a pager", ${otherCure}or have \`pawl plan FILE\` convert the file.`,
  );
}

/** A fence or comment that is never closed and hides boxes, which nobody intends. */
export function unclosedIn({ blocks, lines }: Document): Block | null {
  const last = blocks.at(-1);
  if (last === undefined) return null;
  const [first = "", ...rest] = lines.slice(last.start, last.end).map(({ text }) => text.trim());
  const isOpen =
    last.kind === "fence"
      ? !/^(?:`{3,}|~{3,})$/.test(rest.at(-1) ?? "")
      : first.startsWith("<!--") && !last.text.includes("-->");
  return isOpen && rest.some(looksLikeBox) ? last : null;
}
