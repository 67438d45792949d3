import { digest } from "@pawl/process";
import { expect, test } from "vitest";
import {
  afterRenames,
  regressions,
  testsLostByRedRung,
  tightened,
  unguardedIn,
  withBasesOwn,
} from "../src/ladder/ratchet.ts";
import { standingOf } from "../src/ladder/standing.ts";
import { findBaseline, saveBaseline } from "../src/store/facts.ts";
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
  [
    "the same test, whose file is not shown",
    [{ ...a, isTest: true }],
    [cause(null, { isTest: true })],
    0,
  ],
  ["a test of that name in another file", [{ ...a, isTest: true }], [{ ...b, isTest: true }], 1],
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

const said = (message) => cause("a.ts", { rule: "TS1", message });

test.each([
  [
    "a type's name",
    "Type 'Cart' is not assignable to type 'string'.",
    "Type 'Basket' is not assignable to type 'string'.",
    0,
  ],
  [
    "a type's fields",
    "Property 'n' does not exist on type '{ a: 1; }'.",
    "Property 'n' does not exist on type '{ a: 1; b: 2; }'.",
    0,
  ],
  ["mypy's name for a class", '"Cart" has no attribute "n"', '"Basket" has no attribute "n"', 0],
  [
    "a path",
    "No declaration for module './a.js'. 'src/a.js' is untyped.",
    "No declaration for module '../lib/b.js'. 'lib/b.js' is untyped.",
    0,
  ],
  [
    "the way to a missing module",
    "Cannot find module './gone'.",
    "Cannot find module '../gone'.",
    0,
  ],
  ["which module is missing", "Cannot find module './gone'.", "Cannot find module './other'.", 1],
  [
    "a property",
    "Property 'n' does not exist on type 'Cart'.",
    "Property 'm' does not exist on type 'Cart'.",
    1,
  ],
  ["the name that is missing", "Cannot find name 'Cart'.", "Cannot find name 'User'.", 1],
  ["the name that is unused", "'Cart' is never used.", "'User' is never used.", 1],
  ["a built-in type", "Type 'string' is not assignable.", "Type 'null' is not assignable.", 1],
])("an error in which %s has changed", (_, before, after, count) => {
  const results = { tally: tallyOf([said(after)]), reds: [redRung] };
  expect(regressions(tallyOf([said(before)]), results)).toHaveLength(count);
});

test("a known error does not cover both itself and one like it", () => {
  const [cart, user] = ["Cart", "User"].map((type) => said(`Type '${type}' is wrong.`));
  const [{ excerpt }] = regressions(tallyOf([cart]), {
    tally: tallyOf([user, cart]),
    reds: [redRung],
  });
  expect(excerpt).toBe("New failures (1):\na.ts:1 TS1: Type 'User' is wrong.");
});

/** Each half is null if it is green, and else its failures, with perhaps more of its facts. */
function chain(...halves) {
  const parts = halves.map((half, n) => {
    const red = { ending: { kind: "exited", code: 1 }, excerpt: "", otherLines: [], counted: null };
    return {
      command: `half ${n}`,
      red: half && { ...red, ...(Array.isArray(half) ? { failures: half } : half) },
    };
  });
  return {
    [redRung.command]: standingOf(rungFacts({ name: "test" }, ["x"], { parts }), true, [], true),
  };
}
const isWorse = (known, tally) => regressions(known, { tally, reds: [redRung] }).length > 0;
const line = (text) => cause(null, { rule: null, message: text, steady: text });
const counting = (counted) => ({ failures: [line("FAIL")], counted });

test.each([
  ["mending the first half", [[a], [b]], [null, [b]], false],
  ["breaking the second behind a red first", [[a], null], [[a], [b]], true],
  ["moving a failure to the other half", [[line("FAIL")], null], [null, [line("FAIL")]], true],
  ["breaking the second behind a silent first", [[], null], [[], [b]], true],
  ["breaking the second in silence", [[a], null], [[a], []], true],
  ["any failure of a silent half", [[], [b]], [[a], [b]], false],
  ["a new line of failure", [[line("FAIL a")]], [[line("FAIL a"), line("FAIL b")]], true],
  [
    "a line that was there as one of the others",
    [{ failures: [line("FAIL a")], otherLines: [digest("hello")] }],
    [[line("hello")]],
    false,
  ],
  ["falling silent", [[line("FAIL a")]], [[]], true],
  ["a higher count", [counting(2)], [counting(3)], true],
  ["a lower count", [counting(2)], [counting(1)], false],
])("%s", (_, before, after, expected) => {
  expect(isWorse(chain(...before), chain(...after))).toBe(expected);
});

test("a rung is unguarded while any half of it is silent", () => {
  expect(unguardedIn(chain([line("FAIL")], null))).toEqual([]);
  expect(unguardedIn(chain([], [b]))).toEqual(["test"]);
});

test("a baseline of 0.1.0 covers a test by its own name, and the halves that it never ran", () => {
  const failed = (rule) => cause("a.test.js", { rule, isTest: true });
  const old = tallyOf([failed("works")]);
  expect(isWorse(old, chain([failed("login > works")], [b]))).toBe(false);
  expect(isWorse(old, chain([failed("login > works"), failed("export > works")]))).toBe(true);
  expect(isWorse(chain([failed("login > works")]), chain([failed("export > works")]))).toBe(true);
});

test("a run goes on from a baseline of 0.1.0, and adopts nothing", async () => {
  let rule = "works";
  const failing = () => ({ wrong: ["a"], causes: [cause("a.test.js", { rule, isTest: true })] });
  const project = await createProject({ tasks: [{}, {}], rungs: { test: failing } });
  const { id } = await project.run(ownFile, { ratchet: true, maxIterations: 1 });
  const stored = findBaseline(project.store, id);
  delete stored.tally.test.parts;
  saveBaseline(project.store, stored);

  rule = "login > works";
  const { events, ratchet } = await project.run(ownFile, { ratchet: true });
  expect([project.calls, ratchet.failures]).toEqual([["T1/1", "T2/1"], 1]);
  expect(JSON.stringify(events)).not.toContain("adopts");
});

test("a rung that exits with status 0 before its tests have run is red", async () => {
  const rungs = { test: ({ names }) => ({ wrong: [], isUnfinished: names.includes("exits") }) };
  const project = await createProject({ tasks: [{}], rungs });
  const { tasks } = await project.run((id, attempt) =>
    attempt === 1 ? { exits: "" } : ownFile(id),
  );
  expect(tasks[0].notes).toEqual([expect.stringContaining("exited before its tests had run")]);
});

/** T1 has landed under `test` alone, with reused outputs, so that a check from nothing is owed. */
async function beforeLadderChanges(lint) {
  const rungs = { test: (seen) => ({ wrong: unlessBroken(seen), reused: true }), lint };
  const project = await createProject({ tasks: [{}, {}, {}], files: { "broken-a": "" }, rungs });
  const under = (...names) => ({
    ratchet: true,
    ladder: names.map((name) => ({ name, run: name })),
  });
  const agent = (id, attempt) => (id === "T2" && attempt === 1 ? { "broken-b": "" } : ownFile(id));
  await project.run(agent, { ...under("test"), maxIterations: 1 });
  return { project, agent, under };
}

test.each([[["lint"]], [["test", "lint"]]])(
  "when the ladder becomes %j, the ratchet adopts what the new rung finds, and holds to that",
  async (names) => {
    const { project, agent, under } = await beforeLadderChanges(unlessBroken);
    const { state, events, ratchet } = await project.run(agent, under(...names));
    expect(project.calls).toEqual(["T1/1", "T2/1", "T2/2", "T3/1"]);
    expect([state, ratchet.failures]).toEqual(["complete", names.length]);
    expect(JSON.stringify(events).match(/adopts/g)).toHaveLength(1);
  },
);

test("a merge under a rung that the run has never met is held to what the base fails", async () => {
  const old = await beforeLadderChanges(unlessBroken);
  await old.project.merge(old.under("lint"));
  expect(old.project.git("ls-files", "T1.txt")).toBe("T1.txt");

  const added = await beforeLadderChanges(({ names }) =>
    names.filter((name) => /^(broken|T1)/.test(name)),
  );
  await expect(added.project.merge(added.under("lint"))).rejects.toThrow(/New failures \(1\)/);
});
