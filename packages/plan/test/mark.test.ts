import { check, format } from "prettier";
import { expect, test } from "vitest";
import { markDone } from "../src/index.ts";
import { mark, read } from "./plans.ts";

test.each([
  ['"passes": false', '"passes": true'],
  ['"passes": null', '"passes": true'],
  ['"Passes": "False"', '"Passes": "True"'],
  ['"passes": 0', '"passes": 1'],
  ['"done": "no"', '"done": "yes"'],
  ['"passes": "yes"', '"passes": "yes"'],
  ['"status": "IN_PROGRESS"', '"status": "DONE"'],
  ['"status": "todo", "passes": false', '"status": "todo", "passes": true'],
  ['"status": "open"', '"status": "closed"'],
  ['"status": "Failing"', '"status": "Passing"'],
  ['"status": "spec_ready"', '"status": "done"'],
  ['"status": "deferred"', '"status": "deferred"'],
  ['"status": 2', '"status": 2, "passes": true'],
])("%s becomes %s", (before, after) => {
  expect(mark(`[{"title": "a", ${before}}]`, 0)).toBe(`[{"title": "a", ${after}}]`);
});

test("uses the file's own key and word", () => {
  const text = '[{"title":"a","status":"closed"},{"title":"b","status":"open"},{"title":"c"}]';
  expect(JSON.parse(mark(text, 2, 1, 1)).map((task) => task.status)).toEqual([
    "closed",
    "closed",
    "closed",
  ]);
});

test.each([
  ['[{"title":"a"}]', '[{"title":"a","passes":true}]'],
  ['[{ "title": "a", }]', '[{ "title": "a", "passes": true, }]'],
  ['[{\r\n\t"title": "a"\r\n}]', '[{\r\n\t"title": "a",\r\n\t"passes": true\r\n}]'],
  ['[{\n  "title": "a" // why\n}]', '[{\n  "title": "a", // why\n  "passes": true\n}]'],
  ['[{\n  "title": "a", /* why */\n}]', '[{\n  "title": "a", /* why */\n  "passes": true,\n}]'],
  [
    '[{\n  "title": "a" /* so\n long */}]',
    '[{\n  "title": "a",\n  "passes": true /* so\n long */}]',
  ],
])("inserts a missing mark into %j", (before, after) => {
  expect(mark(before, 0)).toBe(after);
});

test.each([{}, { printWidth: 100 }, { tabWidth: 4 }, { endOfLine: "crlf" as const }])(
  "a file that Prettier formatted with %j stays formatted",
  async (style) => {
    const options = { parser: "json", ...style };
    const tasks = Array.from({ length: 110 }, (_, n) => ({
      title: "x".repeat(n + 1),
      steps: ["a"],
    }));
    const marked = mark(await format(JSON.stringify({ tasks }), options), ...tasks.keys());
    expect(await check(marked, options)).toBe(true);
    expect(JSON.parse(marked)).toEqual({ tasks: tasks.map((task) => ({ ...task, passes: true })) });
  },
);

test("refuses bytes that are not UTF-8", () => {
  const file = Buffer.from('[{"title": "Caf\xe9", "passes": false}]', "latin1");
  expect(() => markDone(file, [0])).toThrow("The plan is not UTF-8 text.");
});

test("marks thousands of tasks at once", { timeout: 60_000 }, () => {
  const tasks = Array.from({ length: 10_000 }, (_, n) => ({ title: `é${n}` }));
  expect(
    read(mark(JSON.stringify(tasks), ...tasks.keys())).tasks.filter((task) => task.done),
  ).toHaveLength(10_000);
});

test("refuses a position that is not in the plan", () => {
  expect(() => mark('[{"title": "a"}]', 1)).toThrow(RangeError);
});
