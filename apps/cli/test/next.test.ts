import { expect, test } from "vitest";
import { nextCommands } from "../src/format/next.ts";
import { landed, run, undecided } from "./samples.ts";

const here = { program: "pawl", cwd: "/repo" };
const complete = run({ state: "complete", tasks: [landed("T1")] });
const stopped = run({ state: "stopped", reason: "max-iterations" });

test.each([
  [{}, "pawl run prd.json"],
  [{ findsPlan: true }, "pawl run"],
  [{ cwd: "/repo/src" }, "pawl run ../prd.json"],
  [{ directory: "it's here" }, String.raw`pawl -C 'it'\''s here' run prd.json`],
  [{ runId: "r1" }, "pawl --run r1 run"],
  [{ noVerify: true, maxIterations: 0 }, "pawl run prd.json -n 0 --no-verify"],
  [{ program: "npm start --" }, "npm start -- run prd.json"],
])("a stopped run resumes as it was called: %j", (typed, command) => {
  expect(nextCommands(stopped, { ...here, ...typed })).toEqual([command]);
});

test.each([
  ["2025", "./2025"],
  ["-x.json", "./-x.json"],
  ["/plans/$a b.json", "'/plans/$a b.json'"],
])("the plan %s stays a plan", (plan, word) => {
  expect(nextCommands({ ...stopped, plan }, here)).toEqual([`pawl run ${word}`]);
});

test("a complete run is merged, in its own project", () => {
  expect(nextCommands(complete, here)).toEqual(["git merge pawl/prd"]);
  expect(nextCommands(complete, { ...here, directory: "x" })).toEqual(["git -C x merge pawl/prd"]);
  expect(nextCommands(complete, { ...here, cwd: "/other" })).toEqual([
    "git -C /repo merge pawl/prd",
  ]);
});

test("there is nothing to merge if nothing landed, or it landed on the base", () => {
  expect(nextCommands({ ...complete, tasks: [landed("T1", { commit: null })] }, here)).toEqual([]);
  expect(nextCommands({ ...complete, branch: "main" }, here)).toEqual([]);
});

test("a blocked task points to its logs", () => {
  const tasks = [landed("T1"), undecided("-a; b")];
  expect(nextCommands(run({ state: "blocked", tasks }), here)).toEqual(["pawl logs -- '-a; b'"]);
  expect(nextCommands({ ...stopped, tasks: [undecided("T2")] }, here)).toEqual([
    "pawl run prd.json",
    "pawl logs T2",
  ]);
});

test("a live run is followed", () => {
  expect(nextCommands(run(), here)).toEqual(["pawl logs -f"]);
});
