import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { score } from "../src/grading/score.ts";

const scored = (code: number, ...texts: string[]) => score("g", { kind: "exited", code }, texts);

test.each(["tap", "junit"])("node:test's %s counts the innermost tests that ran", (reporter) => {
  const program = `const { describe, it, test } = require("node:test");
    describe("group", () => {
      it("passes", () => {});
      describe("inner", () => { it("fails", () => { throw new Error("ok 9\\n1..9"); }); });
      it.skip("is skipped", () => {});
    });
    test("parent", async (t) => { await t.test("child", () => {}); });
    test("alone", () => {});`;
  const { stdout } = spawnSync(process.execPath, [`--test-reporter=${reporter}`, "-e", program], {
    encoding: "utf8",
  });
  expect(scored(1, stdout)).toMatchObject({ passed: 3, total: 4, problem: null });
});

test("flat TAP needs no plan, and tests that a plan announces in vain have failed", () => {
  expect(scored(0, "noise\nok 1 a\nnot ok 2 b")).toMatchObject({ passed: 1, total: 2 });
  expect(scored(1, "1..5\nok 1\nok 2\n")).toMatchObject({ passed: 2, total: 5 });
});

test.each([
  ["points without numbers", "1..3\nok\nnot ok\nok - a", 2, 3],
  ["directives in small letters", "1..3\nok 1 a # skip why\nok 2 # Skipped: x\nok 3", 1, 1],
  ["a bail-out", "1..3\nok 1\nBail out! x\nok 2", 1, 3],
  ["points after a closing plan", "ok 1\nok 2\n1..3\nok 3", 2, 3],
  ["subtests in braces", "ok 1 - a {\n    ok 1\n    not ok 2\n    1..2\n}\nok 2 - b\n1..2", 2, 3],
  ["a subtest that was cut short", "    ok 1\n    1..3\nnot ok 1\n1..2", 1, 4],
  ["carriage returns", "1..2\r\nok 1\r\nok 2\r\n", 2, 2],
])("TAP with %s", (_, tap, passed, total) => {
  expect(scored(1, tap)).toMatchObject({ passed, total });
});

test("the report file beats stdout", () => {
  const junit = `<?xml version="1.0"?><testsuite tests="9"><testcase/><testcase><error/></testcase></testsuite>`;
  expect(scored(1, junit, "ok 1\n")).toMatchObject({ passed: 1, total: 2 });
});

test("other output goes by the exit status", () => {
  expect(scored(0, "", "fine")).toMatchObject({ passed: 1, total: 1, problem: null });
  expect(scored(1, "", "ok\n")).toMatchObject({ passed: 0, total: 1, problem: null });
  expect(scored(127, "")).toMatchObject({ passed: 0, problem: "exited with status 127" });
});

test("a report of no tests passes nothing", () => {
  expect(scored(0, "TAP version 13\n1..0\n")).toMatchObject({ passed: 0, total: 1 });
});

test("a grader that runs out of time keeps its passes, and has broken off", () => {
  expect(score("g", { kind: "timed-out" }, ["ok 1\n"])).toMatchObject({
    passed: 1,
    brokeOff: true,
    problem: "ran out of time",
  });
});
