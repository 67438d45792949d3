import { expect, test } from "vitest";
import { allGates } from "../src/landing/gates.ts";
import { built, cause, redRung, spec, taskAfter, work } from "./samples.ts";

const check = (extra = {}) => ({
  rung: "test",
  command: "npm test",
  passed: true,
  flaky: false,
  tests: 3,
  durationMs: 1,
  ...extra,
});
const rung = { name: "test", run: "npm test" };

/** The kind of the failure, or else the kinds of the flags. */
function verdictOn({ task: flags, context, candidate, parent, ...rest } = {}) {
  const task = taskAfter(spec("T1", flags));
  Object.assign(task.snapshot.context, context);
  const verdict = allGates(
    {
      task,
      work: work(),
      candidate: { ...built("c", "tip").candidate, rungs: [rung], ...candidate },
      checks: [check()],
      results: null,
      alwaysNarrowed: [],
      experiments: { oldChecks: [{ rung: "test", file: null, test: null, message: "" }] },
      ...rest,
    },
    { tests: { "npm test": 3 }, allowed: {}, metric: null, tasks: [], bookkeeping: [], ...parent },
  );
  return Array.isArray(verdict) ? verdict.map(({ kind }) => kind) : verdict.kind;
}

const tallyOf = (files, tests = 3) => ({
  "npm test": { rung: "test", failures: files.map((file) => cause(file)), tests },
});
const ratchet = (before, after) => ({
  parent: { allowed: before, tests: {} },
  results: { tally: after, reds: [redRung] },
});
const fewer = { checks: [check({ tests: 2 })] };
const lostWhileRed = ratchet(tallyOf(["a", "b"]), tallyOf(["a"], 2));
const removal = { kind: "deleted-test", weight: "flag", file: "b", followsCode: true };
const setAside = [check({ setAside: true })];
const landedWith = (checks) => ({ snapshot: { context: { commit: "c0", checks } } });
const measuring = (lastLine) => ({
  task: { improves: true },
  checks: [check({ lastLine })],
  parent: { metric: { command: "measure", maximize: true, minGain: 0, best: 5 } },
});

test.each([
  ["a green candidate", {}, []],
  ["a red rung", { context: { red: redRung } }, "rung"],
  ["a red rung and fewer tests", { context: { red: redRung }, ...fewer }, "rung"],
  ["a known failure", ratchet(tallyOf(["a"]), tallyOf(["a"])), []],
  ["a new failure", ratchet(tallyOf(["a"]), tallyOf(["b"])), "rung"],
  ["a red rung that lost tests", lostWhileRed, "guard"],
  ["the same in an accepted change", { ...lostWhileRed, context: { accepted: true } }, []],
  ["the same with their code", { ...lostWhileRed, candidate: { findings: [removal] } }, ["guard"]],
  ["the same in a merge", { ...lostWhileRed, candidate: { parents: ["tip", "base"] } }, []],
  ["fewer tests, which would fail", fewer, "guard"],
  ["fewer tests, which would pass", { ...fewer, experiments: {} }, ["guard"]],
  ["no count of tests where there was one", { checks: [check({ tests: null })] }, "guard"],
  [
    "fewer tests that the task may drop",
    { ...fewer, candidate: { fewerTests: "warn" } },
    ["guard"],
  ],
  ["fewer tests with the guard off", { ...fewer, candidate: { fewerTests: "off" } }, []],
  [
    "fewer tests, made up for by the task's own check",
    {
      checks: [check({ tests: 2 }), check({ command: "own", tests: 9 })],
      candidate: { rungs: [rung, { own: true }] },
    },
    "guard",
  ],
  [
    "what the guard let through",
    { candidate: { flags: [{ kind: "suppression" }] } },
    ["suppression"],
  ],
  ["a late pass", { checks: [check({ flaky: true })] }, ["flaky"]],
  ["no rung at all", { checks: [], candidate: { rungs: [] } }, ["unverified"]],
  ["no rung that applies", { checks: [], candidate: { rungs: [], skipped: ["test"] } }, []],
  ["no change", { work: work({ change: null }) }, ["no-change"]],
  ["an own check that passed before", { context: { failedBefore: false } }, ["already-passed"]],
  ["a rung that always narrows itself", { alwaysNarrowed: ["npm test"] }, ["narrowed"]],
  ["the first rung with the bookkeeping set aside", { checks: setAside }, ["set-aside"]],
  ["the second", { checks: setAside, parent: { tasks: [landedWith(setAside)] } }, []],
  ["an improvement that beats the best", measuring("6"), []],
  ["one that only equals it", measuring("5"), "metric"],
  ["another kind of task in a goal run", { ...measuring("5"), task: { repair: true } }, []],
])("%s", (_name, given, expected) => {
  expect(verdictOn(given)).toEqual(expected);
});
