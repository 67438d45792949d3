import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createProject, doTask, planOf } from "../support/project.ts";
import { errors, types } from "../support/problems.ts";

const config = (...ladder: object[]) => ({ "pawl.config.json": JSON.stringify({ ladder }) });
const typesRung = { name: "types", run: types };

test("failures may move and be renamed, but not be added, swapped, hidden or brought back", async () => {
  const project = createProject({
    "prd.json": planOf(2),
    "a.src": errors("one", "two"),
    "b.src": errors("three"),
    ...config(typesRung),
  });
  const agent = byAttempt(
    {
      "T1/1": "echo error:other > b.src",
      "T1/2": "echo error:one >> a.src",
      "T1/3": ": > b.src; touch crash",
      "T1/4": "rm b.src a.src; { seq 50; echo error:two; } > a.ts",
      "T2/1": "echo error:three > b.src",
    },
    doTask,
  );
  const refused = await project.run(agent);
  expect([refused.exitCode, refused.stderr]).toEqual([4, expect.stringContaining("--ratchet")]);

  const first = await project.run(agent, "--ratchet", "-n", "4");
  expect(project.landed(), first.stderr).toEqual(["T1"]);
  const second = await project.run(agent);
  expect(second.exitCode, second.stderr).toBe(0);
  expect(second.stderr).toContain("1 failure left of 3 at first");
  const { tasks, ratchet } = await project.status();
  expect(ratchet).toEqual({ initial: 3, failures: 1, unguarded: [] });
  expect(tasks[0].notes).toEqual([
    expect.stringMatching(/New failures \(1\):\nb.src:1 TS1: other\nDo/),
    expect.stringMatching(/New failures \(1\):\na.src:3 TS1: one\nDo/),
    expect.stringContaining("killed"),
  ]);
  expect(tasks[1].notes).toEqual([expect.stringContaining("b.src:1 TS1: three")]);
  expect(project.prompt("T1")).toMatch(/what fails already may go on failing[^]*types: 3 failing/);
});

test("every rung runs, an unreadable one guards from its first green, and a task's own check must pass", async () => {
  const opaque = { name: "opaque", run: "test ! -e broken" };
  const plan = planOf([{}, {}, { verify: ["test -e proof"] }]);
  const project = createProject({
    "prd.json": plan,
    broken: "",
    "a.src": errors("one"),
    ...config(opaque, typesRung),
  });
  const agent = byAttempt({
    "T1/1": "echo error:two >> a.src",
    "T2/1": "rm broken",
    "T3/1": "touch broken proof",
    "T3/3": "touch proof",
  });
  const { exitCode, stderr } = await project.run(agent, "--ratchet");

  expect(exitCode, stderr).toBe(0);
  expect(stderr.match(/guards nothing until it first turns green/g)).toHaveLength(1);
  expect(project.calls()).toEqual(["T1/1", "T1/2", "T2/1", "T3/1", "T3/2", "T3/3"]);
});

test("a script that no parser knows is held to its lines, half by half", async () => {
  const check = (folder: string) =>
    `echo "Checking $(date +%N)"; for f in ${folder}/*.bad; do test -e $f || exit 0; echo "FAIL $f (pid $$)"; done; exit 1`;
  const project = createProject({
    "prd.json": planOf(1),
    "package.json": JSON.stringify({ scripts: { check: "sh a.sh && sh b.sh" } }),
    "a.sh": check("a"),
    "b.sh": check("b"),
    "a/one.bad": "1",
    "b/two.bad": "2",
    ...config({ name: "check", run: "npm run check" }),
  });
  const agent = byAttempt({ "T1/1": "echo 3 > b/three.bad", "T1/2": "rm a/one.bad" });
  const { exitCode, stderr } = await project.run(agent, "--ratchet");

  expect(exitCode, stderr).toBe(0);
  expect(await project.status()).toMatchObject({
    ratchet: { initial: 2, failures: 1, unguarded: [] },
    tasks: [{ notes: [expect.stringMatching(/New failures \(1\):\nFAIL b\/three.bad/)] }],
  });
});

test("a failing test is known by its name, and deleting it is no improvement", async () => {
  const file = (...tests: string[]) => `import test from "node:test";\n${tests.join("\n")}\n`;
  const [passing, failing] = [
    'test("adds", () => {});',
    'test("divides", () => { throw new Error(Math.random()); });',
  ];
  const project = createProject({
    "prd.json": planOf([{ guard: "off" }]),
    "a.test.mjs": file(passing, failing),
    ...config({ name: "test", run: "node --test" }),
  });
  const agent = byAttempt({ "T1/1": "sed -i.old /divides/d a.test.mjs; rm *.old" });
  expect((await project.run(agent, "--ratchet")).exitCode).toBe(0);
  expect(await project.status()).toMatchObject({
    ratchet: { failures: 1 },
    tasks: [{ attempts: 2, notes: [expect.stringContaining("Fewer tests ran")] }],
  });
});

test("a slow rung runs every so often, and its break is bisected and repaired", async () => {
  const slow = {
    name: "slow",
    run: 'git log -1 --format=%s >> "$SCRATCH/slow"; test ! -e broken',
    every: 4,
  };
  const last = { name: "last", run: "test ! -e late", every: "end" };
  const project = createProject({
    "prd.json": planOf(6),
    ...config({ name: "quick", run: "true" }, slow, last),
  });
  const agent = byAttempt({
    "T2/1": "touch broken",
    "repair-1/*": "rm broken",
    "T6/1": "touch late",
    "repair-2/*": "rm late",
  });
  const { exitCode, stderr } = await project.run(agent);

  expect(exitCode, stderr).toBe(0);
  expect(project.landed()).toEqual(["T1", "T2", "T3", "T4", "repair-1", "T5", "T6", "repair-2"]);
  expect(project.prompt("repair-1")).toContain("It was broken by T2 (Write file 2)");
  expect(project.prompt("repair-2")).toContain("It was broken by T6");
  expect(project.lines("slow").slice(0, 2)).toEqual(["Start", "T4: Write file 4"]);
  const checks = project.git(
    "log",
    "-2",
    "--format=%(trailers:key=Pawl-Checks,valueonly,separator=)",
    "pawl/prd",
  );
  expect(checks).toBe("quick, slow, last\nquick");
});

test("each slow rung keeps to its own turn", async () => {
  const rung = (name: string, every: number | string) => ({
    name,
    run: `git log -1 --format=%s | cut -d: -f1 >> "$SCRATCH/${name}"`,
    every,
  });
  const project = createProject({
    "prd.json": planOf(5),
    ...config(rung("often", 2), rung("seldom", 3), rung("last", "end")),
  });
  expect((await project.run(doTask)).exitCode).toBe(0);
  expect(["often", "seldom", "last"].map((name) => project.lines(name).join())).toEqual([
    "Start,T2,T4,T5",
    "Start,T3,T5",
    "Start,T5",
  ]);
});

test("a narrowed rung is counted as a whole after a restart and at the end, and what it missed is repaired", async () => {
  const narrowed = `test -s "$PAWL_CHANGED" && ! grep -q src "$PAWL_CHANGED" && exit; ${types}`;
  const project = createProject({
    "prd.json": planOf(4),
    "a.src": errors("one", "two"),
    ...config({ name: "types", run: narrowed }),
  });
  const agent = byAttempt({
    "T2/1": "echo error:one > a.src",
    "T3/1": "echo error:unseen > b.ts",
    "repair-1/2": "rm b.ts",
  });
  await project.run(agent, "--ratchet", "--once");
  const { exitCode, stderr } = await project.run(agent, "-n", "0");

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1", "T3/1", "T4/1", "repair-1/1", "repair-1/2"]);
  expect(project.prompt("repair-1")).toMatch(/broken by T3[^]*b.ts:1 TS1: unseen/);
  expect(stderr).toContain("1 failure left of 2 at first");
});

test("a slow red rung that has lost tests is reported", async () => {
  const file = (name: string, body: string) => ({
    [`${name}.test.mjs`]: `import test from "node:test";\ntest("${name}", () => {${body}});\n`,
  });
  const project = createProject({
    "prd.json": planOf([{ guard: "off" }]),
    ...file("adds", ""),
    ...file("divides", "throw new Error()"),
    ...config({ name: "test", run: "node --test", every: "end" }),
  });
  const { stderr } = await project.run("rm divides.test.mjs", "--ratchet");
  expect(stderr).toContain("Fewer tests ran in the test rung, which was red: 1, not 2.");
});

test("under the ratchet a slow rung's new failures are repaired, and not adopted", async () => {
  const project = createProject({
    "prd.json": planOf(2),
    "a.src": errors("one"),
    ...config({ ...typesRung, every: "end" }),
  });
  const agent = byAttempt({ "T1/1": "echo error:two > b.src", "repair-1/2": "rm b.src" });
  expect((await project.run(agent, "--ratchet")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1", "repair-1/1", "repair-1/2"]);
  expect(project.prompt("repair-1")).toMatch(/broken by T1[^]*b.src:1 TS1: two/);
  expect((await project.status()).ratchet.failures).toBe(1);
});
