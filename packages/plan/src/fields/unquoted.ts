import type { MapNode, Node } from "../syntax/tree.ts";
import { someOf } from "../text.ts";

// A refused file may be no plan at all but a file of secrets, and whoever named it may not be
// allowed to read it. So a refusal says where and what kind of thing, and has only Pawl's own words.

/** Keys that tell a reader which of the usual files this is, or which list they have emptied. */
const USUAL_KEYS = new Set(
  `name description version scripts dependencies devDependencies compilerOptions services jobs outputs
  id title status passes done project branchName tasks userStories stories features items issues
  todo todos backlog requirements phases epics milestones steps`.split(/\s+/),
);

export function kindOf(node: Node): string {
  if (node.kind !== "scalar") return node.kind === "list" ? "a list" : "an object";
  if (typeof node.value === "string") return "text";
  return typeof node.value === "number" ? "a number" : String(node.value);
}

export function keysOf({ entries }: MapNode): string {
  const usual = entries.flatMap(({ key }) => (USUAL_KEYS.has(key) ? `"${key}"` : []));
  const others = entries.length - usual.length;
  const parts = [
    ...(usual.length > 0 ? [someOf(usual, 12)] : []),
    ...(others > 0 ? [`${others} that Pawl does not know`] : []),
  ];
  return `Keys found: ${parts.join(", and ") || "none"}.`;
}

export function nameOfKey(key: string): string {
  return USUAL_KEYS.has(key) ? `"${key}"` : "another key";
}
