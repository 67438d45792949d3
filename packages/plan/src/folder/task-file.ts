import { stripVTControlCharacters } from "node:util";
import { PlanError } from "../error.ts";
import { MARK_KEYS } from "../fields/done-mark.ts";
import { isMap, plainKey } from "../fields/fields.ts";
import { hasKey } from "../list/container.ts";
import { readMarkdownSpec } from "../spec/markdown-spec.ts";
import { parse } from "../syntax/parse.ts";
import { insert } from "../syntax/source.ts";
import { parseToml } from "../syntax/toml.ts";
import { entryOf, listOf, textNode, type MapNode, type Tree } from "../syntax/tree.ts";
import { parseYaml } from "../syntax/yaml.ts";
import { fieldsInBody } from "./body-fields.ts";

/** A file that is one task, as a map of fields that can be edited in place. */
export interface TaskFile extends Omit<Tree, "syntax" | "root"> {
  node: MapNode;
  /** It has boxes, and all are ticked. */
  isTicked: boolean;
}

const FRONT_MATTER =
  /^(\s*(---|\+\+\+)[ \t]*(?:\r\n?|\n))(?=\s*["'\w#])([^]*?[\r\n])\2[ \t]*(?![^\r\n])/;
const BOX = /^([ \t]*(?:[-*+]|\d+[.)]) +)\[([ xX])\]/gm;

/** Whether a text that is named as the plan is one task, as Backlog.md writes it. */
export function isTaskFile(text: string): boolean {
  const [whole, , , head = ""] = FRONT_MATTER.exec(text) ?? [];
  if (whole === undefined) return false;
  const has = (keys: string): boolean =>
    new RegExp(`^(?:${keys}) *[:=]`, "im").test(stripVTControlCharacters(head));
  if (!has("title") || !has("status") || has("todos|tasks")) return false;
  if (has("id") && has("created_date|parent_task_id")) return true;
  // A plan of many tasks may have a title and a status too.
  const body = text.slice(whole.length);
  if (/^#+ +\**(?:task|phase|step|story) +\d|^\s*\|.*\|\s*$|<task\b/im.test(body)) return false;
  return (
    body
      .split(/^(?=#{1,2} )/m)
      .every(
        (section) =>
          /^#+ +(?:acceptance|definition of done)/i.test(section) || section.search(BOX) < 0,
      ) && has("id|dependencies")
  );
}

/** Null for data that is no map, and so cannot be one task. */
export function readDataFile(text: string, isToml: boolean): TaskFile | null {
  const tree = isToml ? parseToml(text) : parse(text);
  return isMap(tree.root) ? { ...tree, node: tree.root, isTicked: false } : null;
}

/** `fallbackTitle` is for a file with neither a title nor a heading. */
export function readProseFile(text: string, fallbackTitle: string): TaskFile {
  const [whole = "", opening = "", fence, head = ""] = FRONT_MATTER.exec(text) ?? [];
  // YAML reserves the @ that Backlog.md writes before a name. Its wide form keeps the offsets.
  const data = opening.replace(/\S/g, " ") + head.replace(/(?<=[:,[-] *)@/g, "＠");
  const tree = fence === undefined ? null : fence === "---" ? parseYaml(data) : parseToml(data);
  const front = tree && isMap(tree.root) ? tree.root : null;
  if (tree && !front)
    throw new PlanError("The front matter holds no fields.", 'Write each as "title: Add a pager".');

  const own = front?.entries ?? [];
  const has = (...keys: string[]): boolean => front !== null && hasKey(front, keys);
  const found = fieldsInBody(text, whole.length);
  const status = has(...MARK_KEYS) ? null : found.status;
  // The mark must not be part of the task's text, which says which task it is.
  const unmarked = status
    ? text.slice(whole.length, status.start) + text.slice(status.end)
    : text.slice(whole.length);
  const body = unmarked
    .replace(/\r\n?/g, "\n")
    .replace(/^<!-- [A-Z_:]+:(?:BEGIN|END) -->\n?/gm, "");
  const spec = readMarkdownSpec(body, new Set());
  const heading = /^\s*(?:<!--[^]*?-->\s*)?# /.test(body) ? spec.title : "";
  const summary = own.filter(({ key }) => plainKey(key) === "description");
  const criteria = spec.acceptanceCriteria.map((one) => textNode(one.replace(/^#\d+ /, "")));
  const entries = [
    ...own.filter((entry) => !summary.includes(entry)),
    entryOf("description", listOf([...summary.map(({ value }) => value), textNode(body)])),
    ...(has("title") ? [] : [entryOf("title", textNode(found.title || heading || fallbackTitle))]),
    ...(has("acceptancecriteria") ? [] : [entryOf("acceptanceCriteria", listOf(criteria))]),
    ...(has("priority") || !found.priority ? [] : [entryOf("priority", textNode(found.priority))]),
    ...(has("prereqs")
      ? []
      : [entryOf("prereqs", listOf(found.needs.map((one) => textNode(one))))]),
    ...(status ? [entryOf("status", status)] : []),
  ];
  const boxes = [...body.matchAll(BOX)];
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return {
    node: { kind: "map", entries, start: 0, end: text.length },
    isTicked: found.saysDone || (boxes.length > 0 && boxes.every((box) => box[2] !== " ")),
    isShared: (node) => tree?.isShared(node) ?? false,
    replace: (node, value) =>
      tree && node !== status
        ? tree.replace(node, value)
        : [{ start: node.start, end: node.end, text: String(value) }],
    append: (_, key, value) =>
      tree && front
        ? tree.append(front, key, value)
        : [insert(0, ["---", `${key}: ${String(value)}`, "---", ""].join(lineEnd))],
  };
}
