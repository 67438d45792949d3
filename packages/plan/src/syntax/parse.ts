import { PlanError } from "../error.ts";
import { parseJson } from "./json.ts";
import type { Source } from "./source.ts";
import type { Tree } from "./tree.ts";

/** The one place that chooses a syntax, by content and never by a file's name. */
export function parse(source: Source): Tree {
  const tree = source.text.trim() === "" ? null : parseJson(source.text);
  if (tree !== null) return tree;
  throw new PlanError(
    "The plan is empty.",
    'Add a task, as in {"tasks": [{"title": "Add a pager"}]}.',
  );
}
