import MarkdownIt from "markdown-it";
import type { Wording } from "../fields/wording.ts";
import { normalize } from "../text.ts";

const CRITERIA =
  /^(?:acceptance|success) criteria\b|^(?:acceptance|definition of done|done when)\W*$/i;
const DEPENDENCIES = /^(?:dependencies|depends on|blocked by|prerequisites|requires)\b\W*/i;

// Only the blocks are needed.
const markdown = new MarkdownIt().disable("inline");

/** The whole text is the description, so nothing is lost where a section is not recognised. */
export function readMarkdownSpec(
  text: string,
  ids: ReadonlySet<string>,
): Wording & { needs: string[] } {
  const acceptanceCriteria: string[] = [];
  const needs: string[] = [];
  let title = "";
  let heading = "";
  const tokens = markdown.parse(text, {});
  for (const [index, { type, content }] of tokens.entries()) {
    if (type !== "inline") continue;
    if (tokens[index - 1]?.type === "heading_open") {
      heading = withoutEmphasis(content);
      title ||= normalize(heading, 100);
    } else if (CRITERIA.test(heading)) {
      const isItem = tokens[index - 2]?.type === "list_item_open";
      if (isItem) acceptanceCriteria.push(normalize(content.replace(/^\[[ xX]\]/, "")));
    } else {
      for (const line of withoutEmphasis(content).split("\n")) {
        if (!DEPENDENCIES.test(heading) && !DEPENDENCIES.test(line)) continue;
        for (const id of leadingIds(line.replace(DEPENDENCIES, ""), ids)) needs.push(id);
      }
    }
  }
  return { title, description: text.trim(), acceptanceCriteria, needs };
}

/** "T1 (the client), T2" names two tasks; "Blocks T3" and "Node 20" name none. */
function leadingIds(line: string, ids: ReadonlySet<string>): string[] {
  const words = line
    .replace(/^\[[ xX]\]|\([^()]*\)/g, " ")
    .split(/[\s,;[\]]+/)
    .map((word) => word.replace(/^#|[.:]$/g, ""))
    .filter((word) => !/^(?:|and|&|tasks?)$/i.test(word));
  const end = words.findIndex((word) => !ids.has(word));
  return end < 0 ? words : words.slice(0, end);
}

function withoutEmphasis(text: string): string {
  return text.replace(/[*`]/g, "");
}
