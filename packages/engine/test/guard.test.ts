import { expect, test } from "vitest";
import { guardChange, lostRungs } from "../src/landing/guard.ts";
import { afterLanding } from "../src/tip/facts.ts";
import { createProject } from "./project.ts";
import { spec } from "./samples.ts";

const rung = (name: string, run: string) => ({ name, run });
const lint = rung("lint", "npm run lint");

test.each([
  ["vanishes", [], 1],
  ["gives way to another script", [rung("lint", "npm run lint:check")], 1],
  ["moves to another package manager", [rung("lint", "pnpm run lint")], 0],
])("a rung that %s", (_name, after, hits) => {
  expect(lostRungs([lint], after, ["package.json"])).toHaveLength(hits);
});

test("a tool's first script may take over from its direct call", () => {
  expect(lostRungs([rung("lint", "npx --no eslint .")], [lint], ["package.json"])).toEqual([]);
});

const skip = { kind: "disabled-test", weight: "hit", file: "test/a.js", message: "Skipped." };
const guarded = (task, finding, options = {}) =>
  guardChange({ mode: "reject", protect: [], task: spec("T1", task) }, [], [finding], options);

test.each([
  [{ title: "Mend test/a.js", description: "Remove `a.js`." }, undefined],
  [{ files: ["test/a.js"] }, true],
  [{ files: ["test/*"] }, true],
])("%o waives a hit: %s", (task, isWaived) => {
  expect(guarded(task, skip).findings[0].isWaived).toBe(isWaived);
});

test("only what no experiment can excuse is rejected before the ladder", () => {
  expect(guarded({}, skip).failure).toBeNull();
  expect(guarded({}, skip, { experiments: false }).failure?.hits).toEqual(["Skipped."]);
  const only = { ...skip, weight: "forbidden" };
  expect(guarded({ files: ["test/a.js"] }, only).failure?.hits).toEqual(["Skipped."]);
});

test("a count is remembered for a rung that was skipped, not for one that ran without a count", () => {
  const before = { commit: "a", allRungsRan: true, failures: [], tests: { unit: 3, browser: 2 } };
  const check = {
    rung: "test",
    command: "unit",
    passed: true,
    flaky: false,
    tests: null,
    durationMs: 1,
  };
  expect(afterLanding(before, "b", [check], ["e2e"])?.tests).toEqual({ browser: 2 });
});

test.each([
  ["warn", ["guard", "guard"]],
  ["off", []],
])("`guard: %s` lets a hit through, unless the task says otherwise", async (guard, expected) => {
  const project = await createProject({
    tasks: [{ guard: "reject" }, {}],
    files: { "a.test": "", code: "sound" },
    rungs: {
      test: async ({ read }) => {
        const [isSkipped, code] = [(await read("a.test")) === "skip", await read("code")];
        return { wrong: isSkipped || code === "sound" ? [] : ["a.test"], tests: isSkipped ? 1 : 2 };
      },
    },
    findings: () => [
      { kind: "disabled-test", weight: "hit", file: "a.test", message: "It is skipped." },
    ],
  });
  const { tasks } = await project.run(() => ({ "a.test": "skip", code: "broken" }), {
    guard,
    attempts: 1,
    keepGoing: true,
  });
  expect(project.landed()).toEqual(["T2"]);
  expect(tasks[1].flags.map(({ kind }) => kind)).toEqual(expected);
});
