import { expect, test } from "vitest";
import { nextCommands } from "../src/format/next.ts";
import { landed, run, task, undecided } from "./samples.ts";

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

test.each([
  [{ state: "paused", reason: null }, {}, "pawl resume"],
  [{ state: "cancelled", reason: null }, { maxIterations: 0 }, "pawl resume -n 0"],
  [{ id: "r1", plan: "/home/plans/r1/r1.json" }, {}, "pawl resume"],
  [{ reason: "steered" }, { runId: "r1" }, "pawl --run r1 resume"],
  [{ reason: "plan-replaced" }, { runId: "r1", resumes: true }, "pawl run prd.json"],
] as const)("a run that is %j goes on", (fields, typed, command) => {
  expect(nextCommands({ ...stopped, ...fields }, { ...here, ...typed })).toEqual([command]);
});

test("a complete run is merged", () => {
  expect(nextCommands(complete, { ...here, directory: "x" })).toEqual(["pawl -C x merge"]);
});

test("there is nothing to merge if nothing landed, or it landed on the base", () => {
  expect(nextCommands({ ...complete, tasks: [landed("T1", { commit: null })] }, here)).toEqual([]);
  expect(nextCommands({ ...complete, branch: "main" }, here)).toEqual([]);
});

test("a blocked task can be answered or retried, mended by hand, skipped or shown", () => {
  expect(nextCommands(run({ state: "blocked", tasks: [undecided("-a; b")] }), here)).toEqual([
    `pawl answer -- '-a; b' "…"`,
    "pawl open -- '-a; b'   # mend it by hand, then: pawl done -- '-a; b'",
    "pawl skip -- '-a; b'",
    "pawl show -- '-a; b'",
  ]);
  const stuck = task("T2", { state: "blocked", blocked: { kind: "exhausted", message: "" } });
  expect(nextCommands({ ...stopped, tasks: [stuck] }, here)).toEqual([
    "pawl run prd.json",
    "pawl retry T2",
    "pawl open T2   # mend it by hand, then: pawl done T2",
    "pawl skip T2",
    "pawl show T2",
  ]);
});

test("a live run is followed", () => {
  expect(nextCommands(run(), here)).toEqual(["pawl logs -f"]);
});
