import { expect, test } from "vitest";
import { suggestTask } from "../src/suggest.ts";

const ids = ["T1", "T10", "repair-1", "type-fd8c4be5", "index-0037d3bc", "index-16e617e3"];

test.each([
  ["t1", 'Did you mean "T1"? '],
  ["type", 'Did you mean "type-fd8c4be5"? '],
  ["index", 'Did you mean "index-0037d3bc" or "index-16e617e3"? '],
  ["type-fd8c4b5e", 'Did you mean "type-fd8c4be5"? '],
  ["something-else", ""],
])("the unknown task %s", (typed, question) => {
  expect(suggestTask(typed, ids)).toBe(`${question}\`pawl status\` lists the tasks.`);
});

test("a run with no tasks suggests none", () => {
  expect(suggestTask("T1", [])).not.toContain("Did you mean");
});
