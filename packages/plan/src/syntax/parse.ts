import { PlanError } from "../error.ts";
import { parseJson } from "./json.ts";
import { isToml, parseToml } from "./toml.ts";
import type { Tree } from "./tree.ts";
import { parseYaml } from "./yaml.ts";

/** The one place that chooses a syntax, by content and never by a file's name. */
export function parse(source: string): Tree {
  if (isToml(source)) return parseToml(source);
  const text = unwrap(source);
  // YAML would accept much broken JSON and misread it, so what starts like JSON has to be JSON.
  const tree = /^\s*(?:[[{]|\/[/*])/.test(text) ? parseJson(text) : parseYaml(text);
  if (tree !== null) return tree;
  throw new PlanError(
    "The plan is empty.",
    'Add a task, as in {"tasks": [{"title": "Add a pager"}]}.',
  );
}

const MAX_TITLE_LINES = 5;
const HEAD_LENGTH = 4000;
const FENCE = /^```(?:json[c5l]?|ndjson|ya?ml)?\s*$/i;
const JSON_START = /^(?:\{|\[\s*(?:$|[[{"\]/])|\/[/*])/;
const YAML_START = /^(?:-(?:--)?(?:\s|$)|%|\.\.\.|[&!?]|[^\s#].*?:(?:\s|$))/;
/** A line such as `Sprint 3: the backlog`. It is a title only if it cannot be YAML with the next line. */
const KEY_AND_WORDS = /^[^\s#-][^:]*:\s+[\p{L}\p{N}]/u;

/** Blanks a title above the data, and a code fence around it. Offsets stay as they are. */
function unwrap(text: string): string {
  const lines = [...text.slice(0, HEAD_LENGTH).matchAll(/[^\r\n]+/g)].filter(
    ([line]) => line.trim() !== "",
  );
  const texts = lines.map(([line]) => line);
  const titles = countTitles(texts.slice(0, MAX_TITLE_LINES + 1));
  const fenced = FENCE.test(texts[titles] ?? "") && text.trimEnd().endsWith("```");
  const start = lines[titles + Number(fenced)]?.index ?? 0;
  const end = fenced ? Math.max(start, text.lastIndexOf("```")) : text.length;
  return blank(text.slice(0, start)) + text.slice(start, end) + blank(text.slice(end));
}

/** The same for a fence that names a syntax which would otherwise pass for Markdown. */
export function withoutFence(text: string): string {
  const start = /^\s*```(?:toml|[ct]sv)[ \t]*[\r\n]/i.exec(text)?.[0].length;
  const end = text.trimEnd().length - 3;
  if (start === undefined || text.indexOf("```", start) !== end) return text;
  return blank(text.slice(0, start)) + text.slice(start, end);
}

function countTitles(lines: string[]): number {
  for (const [index, line] of lines.entries()) {
    if (startsData(line.trimStart())) return index;
    // A damaged first line of JSON Lines is a task, and must not vanish as a title.
    if (/^[^#]*(?:\}\s*$|":)/.test(line)) return index;
    if (!YAML_START.test(line.trimStart())) continue;
    const next = lines[index + 1] ?? "";
    const isTitle = KEY_AND_WORDS.test(line)
      ? startsData(next) || next.startsWith("- ")
      : /^\w.*:\s*$/.test(line) && startsData(next);
    if (!isTitle) return index;
  }
  return 0;
}

function startsData(line: string): boolean {
  return JSON_START.test(line) || FENCE.test(line);
}

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}
