import { inCaseOf } from "../text.ts";
import { type Edit, insert } from "./source.ts";
import type { Editor, MapNode, Scalar, ScalarNode } from "./tree.ts";
import type { Layout } from "./yaml-nodes.ts";

export function yamlEditor(text: string, layouts: ReadonlyMap<MapNode, Layout>): Editor {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return {
    replace: (node, value) => [replace(text, node, value)],
    append(node, key, value) {
      const layout = layouts.get(node);
      if (layout === undefined) throw new RangeError("The map is not part of this file");
      const entry = `${spell(key)}: ${spell(value)}`;
      const { contentEnd } = layout;
      switch (layout.style) {
        case "block":
          return [insert(endOfLine(text, contentEnd), lineEnd + " ".repeat(layout.indent) + entry)];
        case "flow":
          return [insert(contentEnd, `, ${entry}`)];
        case "pair":
          return [insert(node.start, "{"), insert(contentEnd, `, ${entry}}`)];
      }
    },
  };
}

function replace(text: string, { start, end }: ScalarNode, value: Scalar): Edit {
  // A block scalar's line ends belong to it, and have to stay.
  const old = text.slice(start, end).trimEnd();
  if (old === "") {
    const before = text[start - 1] === " " ? "" : " ";
    return insert(start, before + spell(value) + (text[start] === "#" ? " " : ""));
  }
  return { start, end: start + old.length, text: spellLike(old, value) };
}

function spellLike(old: string, value: Scalar): string {
  if (typeof value === "boolean" && /^(?:true|false)$/i.test(old))
    return inCaseOf(old, String(value));
  if (typeof value !== "string") return spell(value);
  if (old.startsWith("'") && !/['\n]/.test(value)) return `'${value}'`;
  return old.startsWith('"') ? JSON.stringify(value) : spell(value);
}

function spell(value: Scalar): string {
  const isPlain =
    typeof value === "string" &&
    /^[a-z][\w -]*(?<! )$/i.test(value) &&
    !/^(?:true|false|null)$/i.test(value);
  return isPlain ? value : JSON.stringify(value);
}

/** The end of the line on which a value ends, after any comment. A block scalar ends past it. */
function endOfLine(text: string, offset: number): number {
  if (text[offset - 1] === "\n") return offset - (text[offset - 2] === "\r" ? 2 : 1);
  if (text[offset - 1] === "\r") return offset - 1;
  let end = offset;
  while (end < text.length && text[end] !== "\n" && text[end] !== "\r") end++;
  return end;
}
