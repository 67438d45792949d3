import { type Block, CAPTION_LEVEL } from "../blocks.ts";
import { isCheck } from "../checks.ts";
import { type Document, unclosedIn } from "../document.ts";
import { fieldLinesIn } from "../field-lines.ts";
import { headingLabel } from "../label.ts";
import type { Range } from "../lines.ts";
import { holdsCommands, type Section, sectionsIn } from "../outline.ts";
import { isOptional } from "../shapes/children.ts";
import { isSettled, statusIn } from "../status.ts";
import { blocksUnder, isIllustration, type Unit } from "../units.ts";
import type { Sign } from "./candidate.ts";
import { keysOf } from "./keys.ts";

const FINISHED =
  "done|completed?|finished|shipped|implemented|merged|verified|fixed|resolved|landed|cancell?ed|skipped|deferred";
const SAYS_FINISHED = new RegExp(
  String.raw`[✅✓✔☑]|~~|(?:[([]| [-–—] )\W{0,4}(?:${FINISHED})\W{0,4}(?:$|[)\](\d]|on |in )`,
  "iu",
);
const SHOUTS_FINISHED = new RegExp(
  String.raw`(?<!NOT |PARTIALLY )\b(?:${FINISHED.toUpperCase()})\b`,
);
const NAMES_WORK =
  /^\W*(?:to[ -]?dos?|(?:open |remaining |pending )?(?:tasks|work)|backlog|remaining|planned|up next|in progress|(?:open |known )?bugs)\W*$/i;
const OPEN_BULLET = /^(?:[⬜☐🔲⏳🚧]|TODO\b|\[(?:todo|wip|blocked|pending)\])/u;
const DONE_BULLET = /^(?:[✅✓✔☑]|~~|DONE\b)|[✅✓✔☑]\ufe0f?$/u;

/** The boxes, numbered headings and bullets that look like work. */
export function signsIn(document: Document, items: readonly Unit[]): Sign[] {
  const boxes = items
    .filter((item) => !isCheck(item) && !isOptional(item.head, document.lines))
    .map(({ head }) => signOf("boxes", head, head.box?.ticked ?? false));
  const sections = sectionsIn(document.root).filter(
    (one) => !isIllustration(one) && !holdsCommands(one),
  );
  const headings = sections.filter(isNumbered).map(headingSign);
  const bullets = sections.flatMap((section) =>
    plainItems(section)
      .filter(({ text }) => NAMES_WORK.test(section.name) || OPEN_BULLET.test(text))
      .map(bulletSign),
  );
  const hidden = unclosedIn(document);
  const kind = "boxes in a fence or comment that is never closed";
  return [...boxes, ...headings, ...bullets, ...(hidden ? [signOf(kind, hidden, false)] : [])];
}

export function headingSign(section: Section): Sign {
  const done = section.heading?.box?.ticked ?? saysFinished(section);
  return { kind: "headings", ...rangeOf(section), keys: keysOf(section.name), done };
}

export function bulletSign(item: Block): Sign {
  return signOf("list items", item, DONE_BULLET.test(item.text));
}

export function plainItems({ blocks }: Section): Block[] {
  return blocks.filter(({ kind, box }) => kind === "item" && box === null);
}

export function rangeOf(section: Section): Range {
  const { start = 0, end = 0 } = section.heading ?? {};
  return { start, end: blocksUnder(section).at(-1)?.end ?? end };
}

/** In whatever words, and not only those that Pawl could take back. */
function saysFinished({ name, blocks }: Section): boolean {
  const prose = blocks.filter(({ box }) => box === null);
  const status = fieldLinesIn(prose).find((field) => field.name === "status");
  if (status !== undefined && isSettled(statusIn(status.value))) return true;
  return SAYS_FINISHED.test(name) || SHOUTS_FINISHED.test(name);
}

function isNumbered({ heading, name }: Section): boolean {
  if (heading === null || name === "") return false;
  return heading.box !== null || (heading.level < CAPTION_LEVEL && headingLabel(name) !== null);
}

function signOf(kind: Sign["kind"], { start, end, text }: Block, done: boolean): Sign {
  return { kind, start, end, keys: keysOf(text), done };
}
