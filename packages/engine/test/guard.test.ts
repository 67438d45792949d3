import { expect, test } from "vitest";
import { judgeChange, lostRungs } from "../src/landing/guard.ts";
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

test.each([
  ["src/latest.js", "reject"],
  ["src/pager.test.js", "warn"],
])("a task that names and changes %s has fewer tests: %s", (file, mode) => {
  const rules = {
    mode: "reject" as const,
    protect: [],
    task: spec("T1", { title: `Trim ${file}.` }),
  };
  expect(judgeChange(rules, [file], []).fewerTests).toBe(mode);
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
    rungs: { test: ({ names }) => ({ wrong: [], tests: names.includes("skipped") ? 1 : 2 }) },
    findings: () => [
      { kind: "disabled-test", weight: "hit", file: "skipped", message: "It is skipped." },
    ],
  });
  const { tasks } = await project.run(() => ({ skipped: "" }), {
    guard,
    attempts: 1,
    keepGoing: true,
  });
  expect(project.landed()).toEqual(["T2"]);
  expect(tasks[1].flags.map(({ kind }) => kind)).toEqual(expected);
});
