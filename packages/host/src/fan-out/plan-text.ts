import { jsonText } from "@pawl/engine";
import { findNodeAtLocation, parseTree, type Edit, type Node } from "jsonc-parser";
import type { Graph } from "./graph.ts";
import type { Draft } from "./tasks.ts";

/** The plan with the new tasks at its end. Only dependencies change in what was there. */
export function withAdditions(
  before: string | null,
  template: string,
  drafts: readonly Draft[],
  links: Graph,
): string {
  const tasks = drafts.map(({ names: _names, ...task }) => ({
    ...task,
    dependsOn: links.get(task.id) ?? [],
    passes: false,
  }));
  // The underscore keeps the key out of prompts.
  const fresh = jsonText({ _fanOut: { task: template }, tasks });
  if (before === null) return fresh;
  if (tasks.length === 0) return before;

  const list = taskListIn(before);
  const last = list.children?.at(-1);
  const { offset, length } = taskListIn(fresh);
  const added = fresh.slice(offset + 1, offset + length - 1).trimEnd();
  const edits = [
    ...(list.children ?? []).flatMap((task) => relink(task, links)),
    last
      ? { offset: last.offset + last.length, length: 0, content: `,${added}` }
      : { offset: list.offset + 1, length: 0, content: `${added}\n  ` },
  ];
  let from = 0;
  const parts = edits.map((edit) => {
    const part = before.slice(from, edit.offset) + edit.content;
    from = edit.offset + edit.length;
    return part;
  });
  return parts.join("") + before.slice(from);
}

function taskListIn(text: string): Node {
  const root = parseTree(text);
  const list = root && findNodeAtLocation(root, ["tasks"]);
  if (!list) throw new Error("A fanned-out plan has a list of tasks.");
  return list;
}

function relink(task: Node, links: Graph): Edit[] {
  const ids = links.get(String(findNodeAtLocation(task, ["id"])?.value));
  const node = findNodeAtLocation(task, ["dependsOn"]);
  if (!ids || !node) return [];
  const content = `[${ids.map((id) => JSON.stringify(id)).join(", ")}]`;
  return [{ offset: node.offset, length: node.length, content }];
}
