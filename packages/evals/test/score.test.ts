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
