import { PlanError } from "../error.ts";
import { parseJson } from "./json.ts";
import type { Tree } from "./tree.ts";
import { unwrap } from "./wrapping.ts";
import { parseYaml } from "./yaml.ts";

/** The one place that chooses a syntax, by content and never by a file's name. */
export function parse(source: string): Tree {
  const text = unwrap(source);
  // YAML would accept much broken JSON and misread it, so what starts like JSON has to be JSON.
  const tree = /^\s*(?:[[{]|\/[/*])/.test(text) ? parseJson(text) : parseYaml(text);
  if (tree !== null) return tree;
  throw new PlanError(
    "The plan is empty.",
    'Add a task, as in {"tasks": [{"title": "Add a pager"}]}.',
  );
}
