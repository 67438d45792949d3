import { looksLikeBox } from "./box.ts";
import { headingLabel, labelOf } from "./label.ts";
import { bodyOf } from "./lines.ts";

const COMMENT = /^\s*(?:#|\/\/|%YAML|---|\.\.\.)/;
const JSON_START = /^\s*(?:\/\*|\{(?![{%])|\[\s*(?:$|[{"'/]|\[[^\w!]|\]\s*$|\d+\s*,))/;
const DATA_FENCE = /^\s*```(?:json[cl5]?|ya?ml)?\s*$/i;
const KEY = /^\s*(?:-\s+)?(?:[\p{L}\d_$][\p{L}\d_$ .-]{0,60}|"[^"]*"|'[^']*'):(?:\s|$)/u;
const RECORD = /^\s*-\s+(?:(?:id|title|name|description):\s+\S|&\w|\{\s*(?:$|\S+:))/;
const STRING_VALUE = /: +(?:[&!]\S+ +)?(?:[|>][-+\d]{0,2}(?: +#.*)?|"[^"]*|'[^']*)$/;
const STRING_ITEM = /^\s*- +[|>][-+\d]{0,2}$/;
const MARKUP = /^(?:#{1,6}[ \t]|[ \t]{0,8}(?:[-*+]|\d{1,9}[.)])[ \t]|```|~~~|[>|] |<!--)/m;
/** How many lines of title may stand above JSON or YAML. */
const TITLE_LINES = 5;

/**
 * Tells Markdown from JSON and YAML. It goes by the look of the lines and not by what parses, since
 * any text is valid Markdown, and broken JSON or YAML has to get its own parser's error.
 */
export function isMarkdown(text: string): boolean {
  const { from, to } = bodyOf(text);
  const body = text.slice(from, to);
  const opening = firstLines(body);
  if (JSON_START.test(opening[0] ?? "")) return false;
  if (hasBoxOutsideYaml(body)) return true;
  if (isJsonUnderTitle(opening, body) || isYaml(body)) return false;
  // Lines that start with a single # may be all the comments of a YAML file that is still empty.
  return (opening.length === 0 ? /^(?:##+ |# (?:\[|\w+ \d))/m : MARKUP).test(body);
}

function* filledLines(text: string): Generator<string> {
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    // Only the start of a line is needed, and one line of JSON may be the whole file.
    const start = line.slice(0, 400).trimEnd();
    if (start !== "") yield start;
  }
}

function firstLines(text: string): string[] {
  const lines: string[] = [];
  for (const line of filledLines(text)) {
    if (!COMMENT.test(line) && lines.push(line) > TITLE_LINES) break;
  }
  return lines;
}

/** YAML holds boxes too: in strings of several lines, and by mistake under a task's fields. */
function hasBoxOutsideYaml(text: string): boolean {
  let yamlIndent = Infinity;
  for (const line of filledLines(text)) {
    const indent = line.search(/\S/);
    if (indent > yamlIndent || line[indent] === "#") continue;
    if (looksLikeBox(line)) return true;
    const opensString = KEY.test(line) ? STRING_VALUE.test(line) : STRING_ITEM.test(line);
    yamlIndent = opensString || RECORD.test(line) ? indent : Infinity;
  }
  return false;
}

function isJsonUnderTitle(opening: string[], text: string): boolean {
  const start = opening.findIndex((line) => JSON_START.test(line));
  if (start === -1) return false;
  const fence = opening.slice(0, start).find((line) => /^\s*(?:```|~~~)/.test(line));
  return fence === undefined || (DATA_FENCE.test(fence) && text.trimEnd().endsWith("```"));
}

function isYaml(text: string): boolean {
  const count = { title: 0, keys: 0, nestedKeys: 0, prose: 0, taskHeadings: 0 };
  for (const line of filledLines(text)) {
    if (COMMENT.test(line)) {
      if (isTaskHeading(line)) count.taskHeadings++;
    } else if (KEY.test(line) || RECORD.test(line)) {
      count.keys++;
      if (/^\s+[\w"']/.test(line) || RECORD.test(line)) count.nestedKeys++;
    } else if (count.keys === 0) count.title++;
    else if (!/^[\s\]}-]/.test(line) && !DATA_FENCE.test(line)) count.prose++;
  }
  // `### Task 1: Pay` above `Goal: a till` is valid YAML too, but holds no task as such.
  if (count.taskHeadings > 0 && count.nestedKeys === 0) return false;
  return count.title <= TITLE_LINES && count.keys > count.prose * 2;
}

function isTaskHeading(line: string): boolean {
  const text = /^ {0,3}#+\s+(.*)/.exec(line)?.[1] ?? "";
  const hasCode = /^ *##/.test(line) && labelOf(text)?.isCertain === true;
  return looksLikeBox(text) || headingLabel(text) !== null || hasCode;
}
