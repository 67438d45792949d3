import { describe, expect, test } from "vitest";
import { verdictOn, weigh } from "../src/landing/weigh.ts";
import { isAbout } from "../src/machines/experiments.ts";
import { spec, taskAfter } from "./samples.ts";

const file = "test/a.test.js";
const edited = { kind: "edited-test", weight: "edit", file, message: "3 became 4." };
const skipped = {
  ...edited,
  kind: "disabled-test",
  weight: "hit",
  tests: ["adds"],
  message: "Skip.",
};
const deleted = { ...skipped, kind: "deleted-test", message: "Gone." };
const followed = { ...deleted, weight: "flag", followsCode: true };
const added = { ...edited, kind: "added-test", tests: ["halves"] };
const stub = { kind: "stub", weight: "flag", file: "a.js", message: "Stub." };
const script = {
  kind: "changed-check",
  weight: "hit",
  file: "package.json",
  rung: "test",
  message: "Less.",
};
const swapped = { ...script, tools: { gone: ["mocha"], come: ["vitest"] } };
const fails = (name, extra = {}) => ({
  rung: "test",
  file,
  test: name,
  message: "3 !== 4",
  ...extra,
});
const unread = fails(null, { file: null });

function points(findings, experiments, { title = "Change it", ran = 2, mode = "reject" } = {}) {
  const candidate = { findings, fewerTests: mode, rungs: [{ name: "test", run: "test" }] };
  const checks = [{ command: "test", tests: ran }];
  const task = taskAfter(spec("T1", { title }));
  return weigh({ task, candidate, checks, experiments }, { test: 2 });
}

/** "rejected" or the kinds of the flags, and a question mark if a judge would be asked. */
function outcome(...args) {
  const all = points(...args);
  const verdict = verdictOn(all, null);
  const what = Array.isArray(verdict) ? verdict.map(({ kind }) => kind).join() : "rejected";
  return all.some(({ isOpen }) => isOpen) ? `${what}?` : what;
}

test.each([
  ["a harmless edit", [edited], [], ""],
  ["another expectation", [edited], [fails("adds")], "changed-expectation?"],
  ["a skip that hides nothing", [skipped, edited], [], "guard?"],
  ["a skip that hides a failure", [skipped, edited], [fails("sums > adds")], "rejected?"],
  ["the same under a runner that names no test", [skipped, edited], [unread], "rejected?"],
  ["the same, allowed", [{ ...skipped, isWaived: true }], [fails("adds")], "guard"],
  [
    "a skip beside another test's new expectation",
    [skipped, edited],
    [fails("adds negatives")],
    "guard,changed-expectation?",
  ],
  ["a test that goes with its code", [followed, edited], [fails("adds")], "guard?"],
  [
    "that, and a skip of another that fails",
    [{ ...followed, tests: ["halves"] }, skipped],
    [fails("halves"), fails("adds")],
    "rejected?",
  ],
  ["a file that cannot load what has moved", [{ ...edited, followsCode: true }], [fails(file)], ""],
  ["that, with a skip in it", [followed, skipped, edited], [fails(file)], "rejected?"],
  ["that, with another edit", [followed, edited], [fails(null)], "guard,changed-expectation?"],
  ["a loosened check that passed anyway", [script], [], "guard?"],
  ["a loosened check that fails", [script], [unread], "rejected?"],
  [
    "a loosened check beside another rung's failure",
    [script, edited],
    [fails("adds", { rung: "e2e" })],
    "guard,changed-expectation?",
  ],
  ["a stricter check", [{ ...script, weight: "flag" }], [], "guard"],
  ["a check that cannot be tried", [{ ...script, rung: undefined }], [], "rejected?"],
  ["a stub", [stub], undefined, "stub?"],
])("%s", (_name, findings, oldChecks, expected) => {
  expect(outcome(findings, { oldChecks })).toBe(expected);
});

test.each([
  ["Move the tests to Vitest.", "guard?"],
  ["Replace Mocha", "guard?"],
  ["Make the Mocha tests pass", "rejected?"],
  ["Fix the parser", "rejected?"],
])("another tool, for the task %j: %s", (title, expected) => {
  expect(outcome([swapped], { oldChecks: [unread] }, { title })).toBe(expected);
});

describe("fewer tests", () => {
  test.each([
    ["that pass", [edited], [], "guard?"],
    ["that fail, with no word on which went", [edited], [fails("row 2")], "rejected?"],
    ["that went with their code", [followed], [fails("adds")], "guard,guard?"],
  ])("%s", (_name, findings, oldChecks, expected) => {
    expect(outcome(findings, { oldChecks }, { ran: 1 })).toBe(expected);
  });

  test("are only flagged under `warn`, and not even that under `off`", () => {
    const oldChecks = [fails("row 2")];
    expect(outcome([], { oldChecks }, { ran: 1, mode: "warn" })).toBe("guard");
    expect(outcome([], {}, { ran: 1, mode: "off" })).toBe("");
  });
});

test.each([
  ["Add pagination", "unproven"],
  ["Add pagination with tests", "unproven"],
  ["Fix the latest version's parser", "unproven"],
  ["Add div (with tests)", "unproven"],
  ["Add div and tests", "unproven"],
  ["Add unit and integration tests", ""],
  ["Add tests for the pager", ""],
  ["Write more unit tests", ""],
  ["test(pager): the last page", ""],
  ["Increase branch coverage", ""],
])("new tests that were green already, for the task %j: %j", (title, expected) => {
  expect(outcome([added], { newTests: "green" }, { title })).toBe(expected);
  expect(outcome([added], { newTests: "red" }, { title })).toBe("");
});

test("a rejection shows the old failure, and a changed expectation both values", () => {
  const oldChecks = [fails("adds")];
  expect(verdictOn(points([skipped], { oldChecks }), null)).toMatchObject({
    hits: ["Skip."],
    details: expect.stringContaining("adds: 3 !== 4"),
  });
  expect(verdictOn(points([edited], { oldChecks }), null)[0].message).toMatch(
    /^3 became 4\..*adds: 3 !== 4$/,
  );
});

test("a judge's word decides what is open, and never a ladder that cannot fail", () => {
  const [yes, no] = [true, false].map((isApproved) => ({ isApproved, reason: "Because." }));
  expect(verdictOn(points([skipped], { oldChecks: [fails("adds")] }), yes)).toEqual([
    { kind: "guard", message: expect.stringMatching(/^Skip\..*allows it: Because\.$/) },
  ]);
  expect(verdictOn(points([stub], {}), no)).toMatchObject({ byJudge: true, hits: ["Stub."] });
  const blind = points([{ ...script, isWaived: true }], { oldChecks: [], blind: ["Blind."] });
  expect(verdictOn(blind, yes)).toMatchObject({ hits: ["Blind."] });
});

test.each([
  ["adds", "sums > adds", true],
  ["adds", "Sums adds", true],
  ["adds", "adds negatives", false],
  ["adds", "padds", false],
  ["adds (a + b)", "sums > adds (a + b)", true],
  ["adds … to …", "adds 1 to 2", true],
  ["adds %i to $b", "adds 1 to 2", true],
  ["…", "anything", true],
  ["test_adds", "TestSums::test_adds[1-2]", true],
  ["test_adds", "test_adds_more", false],
  ["TestAdds", "TestAdds/small", true],
  ["adds numbers", "SumsTest#test_adds_numbers", true],
  ["adds", file, true],
])("the test %j is the one that a runner calls %j: %s", (name, failed, expected) => {
  expect(isAbout({ ...skipped, tests: [name] }, fails(failed))).toBe(expected);
});
