import { expect, test } from "vitest";
import { createProject, ownFile } from "./project.ts";

const detectedLadder = { ladder: undefined };
const code = { "a.js": "", "a.test.js": "" };

/** A rung that is red for those of the files that are broken in one of these ways. */
const failsOn =
  (files, ways = ["throws", "garbled"]) =>
  async ({ read }) => {
    const texts = await Promise.all(files.map(read));
    return files.filter((_, index) => ways.includes(texts[index]));
  };
const healthy = failsOn(["a.js", "a.test.js"]);
const green = () => [];

/** Each rung whose name has "test" in it runs tests. */
const toolchain = (name, extension, commands, folder = "") => ({
  name,
  folder,
  extensions: [extension],
  commands,
  testCommands: commands.filter((command) => command.includes("test")),
});

function projectWith(rungs, { files = code, tasks = [{}], toolchains } = {}) {
  const names = Object.keys(rungs);
  const detected = {
    rungs: names.map((name) => ({ name, run: name, heavy: name !== "lint" })),
    toolchains: toolchains ?? [toolchain("JavaScript", ".js", names)],
  };
  return createProject({ tasks, files, rungs, detected });
}

const flagsOf = ({ tasks }) => tasks.map(({ flags }) => flags.map(({ kind }) => kind).join());

test("a healthy ladder costs one run of its first tests, which is remembered across a restart", async () => {
  const project = await projectWith(
    { lint: green, test: healthy, "slow-test": green },
    { tasks: [{}, {}] },
  );
  await project.run(ownFile, { ...detectedLadder, maxIterations: 1 });
  const status = await project.run(ownFile, detectedLadder);
  expect(status.state).toBe("complete");
  expect(flagsOf(status)).toEqual(["", ""]);
  expect(project.climbs.filter((climb) => climb.endsWith("tip"))).toEqual([
    "lint tip",
    "test tip",
    "slow-test tip",
    "test tip",
  ]);
  expect(project.git("show", "pawl/prd:a.js")).toBe("");
});

test("it runs again when the checks have changed", async () => {
  const project = await projectWith({ test: healthy }, { tasks: [{}, {}] });
  await project.run((id) => (id === "T1" ? { checks: "new" } : ownFile(id)), detectedLadder);
  expect(project.climbs.slice(-2)).toEqual(["test tip", "test T2"]);
});

test("a ladder that the user wrote gets no canary and no flag", async () => {
  const project = await projectWith({ test: green });
  const status = await project.run(() => ({ "b.py": "" }));
  expect(project.climbs).toEqual(["test tip", "test T1"]);
  expect(flagsOf(status)).toEqual([""]);
});

test("tests that cannot fail stop the run before any agent, at every start, whatever a linter says", async () => {
  const project = await projectWith({ lint: healthy, types: healthy, test: green });
  for (let start = 0; start < 2; start++) {
    const status = await project.run(ownFile, detectedLadder);
    expect(status).toMatchObject({ state: "stopped", reason: "blind-ladder" });
    expect(status.message).toMatch(/the test rung stayed green.*hides its exit status/);
  }
  expect(project.calls).toEqual([]);
});

test("tests that load another copy stop the run, and a mended machine lets it start", async () => {
  let isMended = false;
  const project = await projectWith(
    { test: (tree) => (isMended ? healthy : failsOn(["a.test.js"]))(tree) },
    { files: { ...code, "a.test.js": "loads installed" } },
  );
  expect((await project.run(ownFile, detectedLadder)).message).toContain("a.test.js imports shop");
  isMended = true;
  expect(flagsOf(await project.run(ownFile, detectedLadder))).toEqual([""]);
});

test("one toolchain's red does not vouch for another", async () => {
  const project = await projectWith(
    { test: healthy, pytest: green },
    {
      files: { ...code, "api/b.py": "", "api/test_b.py": "" },
      toolchains: [
        toolchain("JavaScript", ".js", ["test"]),
        toolchain("Python", ".py", ["pytest"], "api"),
      ],
    },
  );
  expect((await project.run(ownFile, detectedLadder)).message).toContain("Python code in api/");
});

test.each([
  ["no source", { test: healthy }, { "a.test.js": "" }, "nothing but tests"],
  ["only a script", { test: green }, { "script.js": "", "a.test.js": "" }, "nothing but tests"],
  ["no test files", { test: green }, { "a.js": "" }, "No test runs"],
  ["no test rung", { lint: healthy }, code, "No test runs"],
  ["a runner that finds no tests", { test: () => ({ wrong: [], tests: 0 }) }, code, "No test runs"],
  ["tests that load no source", { test: failsOn(["a.test.js"]) }, code, "load none of it"],
  ["a test script that only reads", { test: failsOn(["a.js"], ["garbled"]) }, code, "run neither"],
  [
    "tests of built files that a later rung builds",
    { test: failsOn(["a.test.js"]), build: healthy },
    { ...code, "a.test.js": "loads built" },
    "built files",
  ],
])("a project with %s starts, and its tasks are flagged", async (_, rungs, files, why) => {
  const project = await projectWith(rungs, { files });
  const { state, tasks } = await project.run(ownFile, detectedLadder);
  expect(state).toBe("complete");
  expect(tasks[0].flags).toEqual([{ kind: "unchecked", message: expect.stringContaining(why) }]);
});

test("a compiler's red is no proof that there are tests", async () => {
  const project = await projectWith(
    { test: failsOn(["a.go"]) },
    { files: { "a.go": "" }, toolchains: [toolchain("Go", ".go", ["test"])] },
  );
  expect(flagsOf(await project.run(ownFile, detectedLadder))).toEqual(["unchecked"]);
});

test("tasks are flagged until one has brought tests, and the canary is not tried in between", async () => {
  const test = async (tree) => (tree.names.includes("a.test.js") ? healthy(tree) : []);
  const project = await projectWith({ test }, { files: { "a.js": "" }, tasks: [{}, {}, {}] });
  const status = await project.run(
    (id) => (id === "T2" ? { "a.test.js": "" } : ownFile(id)),
    detectedLadder,
  );
  expect(flagsOf(status)).toEqual(["unchecked", "unchecked", ""]);
  expect(project.climbs.filter((climb) => climb === "test tip")).toHaveLength(3);
});

test("first tests that cannot fail do not stop a run that is under way", async () => {
  const project = await projectWith({ test: green }, { files: { "a.js": "" }, tasks: [{}, {}] });
  const status = await project.run((id) => ({ [`${id}.test.js`]: "" }), detectedLadder);
  expect(status.state).toBe("complete");
  expect(status.tasks[1].flags[0].message).toContain("stayed green");
});

test("a person's commit that blinds the ladder stops it", async () => {
  const test = async (tree) => ((await tree.read("checks")) ? [] : healthy(tree));
  const project = await projectWith({ test }, { tasks: [{}, {}] });
  await project.run(ownFile, { ...detectedLadder, maxIterations: 1 });
  project.commitByHand("checks", "|| true");
  expect((await project.run(ownFile, detectedLadder)).reason).toBe("blind-ladder");
  expect(project.calls).toEqual(["T1/1"]);
});

test("beside tests that work, only a change to untested or uncovered source is flagged", async () => {
  const project = await projectWith(
    { test: healthy, lint: green },
    {
      files: { ...code, "b.py": "" },
      tasks: [{}, {}, {}],
      toolchains: [toolchain("JavaScript", ".js", ["test"]), toolchain("Python", ".py", ["lint"])],
    },
  );
  const file = { T1: "a.js", T2: "b.py", T3: "c.go" };
  const { tasks } = await project.run((id) => ({ [file[id]]: "new" }), detectedLadder);
  expect(tasks.map(({ flags }) => flags.map(({ message }) => message))).toEqual([
    [],
    ["No test runs the Python code."],
    ["No rung covers c.go."],
  ]);
});

test.each([
  ["more failures", async (tree) => ["old", ...(await healthy(tree))], ""],
  ["the same failures", () => ["old"], "unchecked"],
])("under the ratchet, a red rung with %s on broken code is not refused", async (_, test, flag) => {
  const project = await projectWith({ test });
  const status = await project.run(ownFile, { ...detectedLadder, ratchet: true });
  expect(status.state).toBe("complete");
  expect(flagsOf(status)).toEqual([flag]);
});

test("a rung that hangs on broken code is given little time and no retry, and has noticed", async () => {
  const limits = [];
  const test = async (tree) => {
    if ((await healthy(tree)).length === 0) return [];
    limits.push([tree.rung.timeoutMs, tree.rung.retries]);
    return { wrong: ["hung"], ending: { kind: "timed-out" } };
  };
  const project = await projectWith({ test });
  expect(flagsOf(await project.run(ownFile, detectedLadder))).toEqual([""]);
  expect(limits).toEqual([[20_003, 0]]);
});
