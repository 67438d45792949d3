import { expect, test } from "vitest";
import { documentOf, markdownOf, type Node } from "../src/jira/document.ts";
import { conditionOf, labelsIn } from "../src/jira/jql.ts";

const text = (words: string, ...marks: NonNullable<Node["marks"]>): Node => ({
  type: "text",
  text: words,
  marks,
});
const node = (type: string, content: Node[] = [], attrs?: Node["attrs"]): Node => ({
  type,
  content,
  attrs,
});
const paragraph = (words: string) => node("paragraph", [text(words)]);
const item = (words: string, ...more: Node[]) => node("listItem", [paragraph(words), ...more]);
const row = (...cells: string[]) =>
  node(
    "tableRow",
    cells.map((words) => node("tableCell", [paragraph(words)])),
  );

test.each<[Node, string]>([
  [node("heading", [text("Steps")], { level: 2 }), "## Steps"],
  [
    node("paragraph", [
      text("Mind ", { type: "strong" }),
      text("a`b", { type: "code" }),
      node("hardBreak"),
      text("the $& docs", { type: "link", attrs: { href: "https://a.example" } }),
      text(" "),
      node("inlineCard", [], { url: "https://b.example" }),
    ]),
    "**Mind** `` a`b ``\n[the $& docs](https://a.example) https://b.example",
  ],
  [
    node("paragraph", [
      node("mention", [], { id: "1", text: "@Ann" }),
      node("emoji", [], { shortName: ":tada:" }),
      node("date", [], { timestamp: "1767225600000" }),
      node("status", [], { text: "LATE" }),
    ]),
    "@Ann:tada:2026-01-01LATE",
  ],
  [node("codeBlock", [text("```\n\n  a()")], { language: "js" }), "````js\n```\n\n  a()\n````"],
  [
    node("orderedList", [item("a", node("bulletList", [item("b")])), item("c")], { order: 3 }),
    "3. a\n   - b\n4. c",
  ],
  [
    node("taskList", [
      node("taskItem", [text("a")], { state: "DONE" }),
      node("taskList", [node("taskItem", [text("b")], { state: "TODO" })]),
    ]),
    "- [x] a\n  - [ ] b",
  ],
  [node("table", [row("a", "b"), row("c|d", "")]), "| a | b |\n| --- | --- |\n| c\\|d |  |"],
  [
    node("panel", [paragraph("a"), paragraph("b")], { panelType: "warning" }),
    "> warning: a\n> \n> b",
  ],
  [node("expand", [paragraph("a")], { title: "Log" }), "Log\n\na"],
  [
    node("mediaSingle", [
      node("media", [], { id: "1", alt: "a.png" }),
      node("caption", [text("b")]),
    ]),
    "[attachment: a.png]\n\nb",
  ],
  [node("notYetInvented", [paragraph("a"), node("rule")]), "a\n\n---"],
])("a document keeps its words and their shape: %#", (part, markdown) => {
  expect(markdownOf(node("doc", [part]))).toBe(markdown);
});

test("a comment reads back as it was written", () => {
  const written = "a\nb\n\n\n\n  *c*\n\n\nd";
  expect(markdownOf(documentOf(written))).toBe(written);
});

test("a query's order is left out, but not words in quotes", () => {
  expect(conditionOf('summary ~ "order by \\" order by" order  BY rank')).toBe(
    'summary ~ "order by \\" order by"',
  );
  expect(() => conditionOf("ORDER BY rank")).toThrow("has no condition");
});

test("a query's labels are those that it asks for", () => {
  const jql = `project = SHOP AND (labels=Pawl) AND labels != no OR "labels" IN ("a", 'b',c)`;
  expect(labelsIn(jql)).toEqual(["pawl", "a", "b", "c"]);
});
