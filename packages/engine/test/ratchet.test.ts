import { expect, test } from "vitest";
import {
  afterRenames,
  regressions,
  standingOf,
  testsLostByRedRung,
  tightened,
  withBasesOwn,
} from "../src/ladder/ratchet.ts";
import { createProject, ownFile, unlessBroken } from "./project.ts";
import { cause, redRung, rungFacts } from "./samples.ts";

const standing = (failures, extra = {}) => ({
  rung: "test",
  failures,
  tests: null,
  isNarrowed: false,
  isPartial: false,
  ...extra,
});
const tallyOf = (...args) => ({ [redRung.command]: standing(...args) });
const [a, b] = [cause("a.js"), cause("b.js")];

test.each([
  ["the same failure", [a], [a], 0],
  ["the same failure on another line", [a], [{ ...a, line: 9 }], 0],
  ["a failure in another file", [a], [b], 1],
  ["a second occurrence", [a], [a, a], 1],
  ["another message", [a], [{ ...a, message: "Other." }], 1],
  [
    "the same test with another message",
    [{ ...a, isTest: true }],
    [{ ...a, isTest: true, message: "Other." }],
    0,
  ],
  ["output that can no longer be read", [a], null, 1],
  ["any failure of a rung that could not be read before", null, [b], 0],
  ["any failure of a rung that was green", [], [a], 1],
])("%s", (_name, before, after, count) => {
  expect(regressions(tallyOf(before), { tally: tallyOf(after), reds: [redRung] })).toHaveLength(
    count,
  );
});

test("a new rung has to be green, and a regression names only what is new", () => {
  expect(regressions({}, { tally: tallyOf([a]), reds: [redRung] })).toHaveLength(1);
  const [{ excerpt }] = regressions(tallyOf([a]), { tally: tallyOf([a, b]), reds: [redRung] });
  expect(excerpt).toBe("New failures (1):\nb.js:1 rule: It is wrong.");
});

test("a rung that crashed, or only objects to the plan's format, has no failures to count", () => {
  const rung = { name: "test" };
  const crashed = rungFacts(rung, ["a.js"], { ending: { kind: "exited", code: 137 } });
  const format = rungFacts(rung, ["x"], { causes: [cause("prd.json", { rule: "format" })] });
  for (const facts of [crashed, format])
    expect(standingOf(facts, true, ["prd.json"], true).failures).toBeNull();
});

test("a failure follows its file to a new name, or to a new extension", () => {
  const moved = afterRenames(tallyOf([a, b]), [
    { from: "a.js", to: "src/a.js" },
    { from: "b.js", to: null },
    { from: null, to: "b.ts" },
  ]);
  expect(moved).toEqual(tallyOf([cause("src/a.js"), cause("b.ts")]));
});

test("a landing tightens the baseline, unless the rung saw only a part", () => {
  expect(tightened(tallyOf([a, b]), tallyOf([a]))).toEqual(tallyOf([a]));
  expect(tightened(tallyOf([a, b]), tallyOf([], { isPartial: true }))).toEqual(tallyOf([a, b]));
});

test("a merge may have what the base has gained, but not what the run has fixed", () => {
  expect(withBasesOwn(tallyOf([]), tallyOf([a]), tallyOf([a, b]))).toEqual(tallyOf([b]));
});

test("a red rung may not lose tests, and a green one is the guard's to judge", () => {
  const fewer = tallyOf([], { tests: 2 });
  expect(testsLostByRedRung(tallyOf([a], { tests: 3 }), fewer)).toMatch(/2, not 3/);
  expect(testsLostByRedRung(tallyOf([], { tests: 3 }), fewer)).toBeNull();
});

test("in a run, a failure that was fixed cannot come back, also after a restart", async () => {
  const files = { "broken-a": "", "broken-b": "" };
  const project = await createProject({ tasks: [{}, {}], files, rungs: { test: unlessBroken } });
  const agent = (id, attempt) =>
    id === "T1" ? { "broken-a": null } : attempt === 1 ? { "broken-a": "" } : ownFile(id);
  const first = await project.run(agent, { ratchet: true, maxIterations: 1 });
  expect(first.ratchet).toMatchObject({ initial: 2, failures: 1 });

  const { tasks, ratchet } = await project.run(agent, { ratchet: true });
  expect(tasks[1].notes).toEqual([expect.stringMatching(/New failures \(1\):\nbroken-a/)]);
  expect([project.landed(), ratchet.failures]).toEqual([["T1", "T2"], 1]);
});
