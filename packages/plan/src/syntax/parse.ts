import { PlanError } from "../error.ts";
import { parseJson } from "./json.ts";
import type { Source } from "./source.ts";
import type { Tree } from "./tree.ts";

/** The one place that chooses a syntax, by content and never by a file's name. */
export function parse(source: Source): Tree {
  const tree = source.text.trim() === "" ? null : parseJson(withoutFence(source.text));
  if (tree !== null) return tree;
  throw new PlanError(
    "The plan is empty.",
    'Add a task, as in {"tasks": [{"title": "Add a pager"}]}.',
  );
}

/** Blanks the code fence around JSON that was pasted from a chat. Offsets stay as they are. */
function withoutFence(text: string): string {
  const blank = (fence: string): string => " ".repeat(fence.length);
  if (!/^\s*```(?:jsonc?)?\s+[[{/]/i.test(text) || !text.trimEnd().endsWith("```")) return text;
  return text.replace(/```\w*/, blank).replace(/```(?=\s*$)/, blank);
}
