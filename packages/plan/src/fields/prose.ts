import type { Entry, Node } from "../syntax/tree.ts";

/** Entries as indented `key: value` lines for an agent to read. Blank values are left out. */
export function entriesAsProse(entries: readonly Entry[]): string {
  return entries
    .flatMap(({ key, value }) => {
      const text = asProse(value);
      if (text === "") return [];
      return [`${key}:${value.kind === "scalar" ? " " : "\n  "}${indent(text)}`];
    })
    .join("\n");
}

export function labelled(label: string, text: string): string {
  return text === "" ? "" : `${label}: ${indent(text)}`;
}

export function asProse(node: Node): string {
  if (node.kind === "scalar") return node.text.replace(/\r\n?/g, "\n").trim();
  if (node.kind === "map") return entriesAsProse(node.entries);
  return node.items
    .map(asProse)
    .filter((text) => text !== "")
    .map((text) => `- ${indent(text)}`)
    .join("\n");
}

function indent(text: string): string {
  return text.replace(/\n(?=[^\n])/g, "\n  ");
}
