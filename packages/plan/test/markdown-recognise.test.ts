import { expect, test } from "vitest";
import { isMarkdown } from "../src/markdown/recognise.ts";
import { mark, read, refusal } from "./plans.ts";

test.each([
  ["front matter", "---\ntitle: Shop\nnotes: |\n  - [ ] No\n---\n- [ ] Pay\n"],
  ["TOML front matter", '+++\ntitle = "Shop"\n+++\n- [ ] Pay\n'],
  ["rules", "---\nOwner: Ann\n- [ ] Pay\n---\n"],
  ["a badge", "[![build](b.svg)](ci)\n\n- [ ] Pay\n"],
  ["a link", "[1]: spec.md\n[Spec](spec.md)\n- [ ] Pay\n"],
  ["a table of contents", "[[_TOC_]]\n- [ ] Pay\n"],
  ["a BOM and blank lines", "\ufeff\n\n- [ ] Pay"],
  ["lines like keys", "Owner: Ann\ntasks:\n  - [ ] Pay\n"],
  ["JSON in a fence", '```json\n{"tasks": []}\n```\n- [ ] Pay\n'],
  ["a fence around it", "```markdown\n- [ ] Pay\n```\n"],
])("Markdown with %s", (_, text) => {
  expect(read(text).tasks).toMatchObject([{ title: "Pay", description: "" }]);
  expect(mark(text, 0)).toBe(text.replace("[ ] Pay", "[x] Pay"));
});

test("sections that are valid YAML too", () => {
  const marked = mark("## Task 1: Pay\nGoal: a till\nFiles:\n- till.ts\n", 0);
  expect(read(marked).tasks).toMatchObject([{ title: "Pay", done: true }]);
});

test.each([
  ["boxes in a block string", "tasks:\n- title: Pay\n  notes: |\n    # Steps\n\n    - [ ] Card\n"],
  ["boxes in a string beside the list", "notes: >-\n  - [ ] Card\ntasks:\n  - text: Pay\n"],
  ["boxes in a quoted string", 'notes: "See\n  - [ ] Card"\ntasks:\n  - title: Pay\n'],
  ["boxes and headings in comments", "## Task 1: Pay\n# - [ ] Card\ntasks:\n  - title: Pay\n"],
  ["boxes by mistake", "tasks:\n  - title: Pay\n    steps:\n      - [ ] Card\n"],
  ["flow maps and anchors", "# Shop\n- &pay {title: Pay}\n- {title: Ship}\n"],
  ["document markers", "---\ntasks:\n  - title: Pay\n...\n"],
  ["a title above YAML", "Shop tasks\n\ntasks:\n  - title: Pay\n"],
  ["a heading above JSON", '# Shop\n\n[\n  {"title": "Pay"}\n]\n'],
  ["a title above JSON", 'Shop tasks\n{"tasks": [{"title": "Pay"}]}\n'],
  ["a heading above a fence", '# Shop\n```json\n{"tasks": [{"title": "Pay"}]}\n```\n'],
  ["a box in a JSON comment", '/*\n- [ ] Card\n*/\n[{"title": "Pay"}]'],
  ["an empty list", "[ ]\n"],
])("JSON or YAML with %s", (_, text) => {
  expect(isMarkdown(text)).toBe(false);
});

test("broken JSON is refused as JSON, though it holds a box", () => {
  expect(refusal('{"tasks": [{"title": "Pay\n- [ ] Card\n"}]}')).toMatch(/JSON.*line 1, column/);
});
