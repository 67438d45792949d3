import { expect, test } from "vitest";
import { byAttempt } from "../support/by-attempt.ts";
import { createGate, until } from "../support/gate.ts";
import { errors, types } from "../support/problems.ts";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

const sync = async (project: Project) => {
  const { stdout, stderr, exitCode } = await project.pawl("sync", "--json");
  expect(stdout, stderr).not.toBe("");
  return { exitCode, ...JSON.parse(stdout) };
};
const hasBase = (project: Project, base = "main") =>
  project.git("rev-list", "--count", `pawl/prd..${base}`) === "0";

test("a fetched base is merged and verified, and after a partial merge the run carries on", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  project.git("clone", "-q", "--bare", ".", "../origin.git");
  project.git("remote", "add", "origin", "../origin.git");
  await project.run(doTask, "--once", "--base", "origin/main", ...verify);
  expect(await sync(project)).toEqual({ exitCode: 0, result: "up-to-date" });

  project.commit({ colleague: "" });
  project.git("push", "-q", "../origin.git", "main");
  expect(await sync(project)).toMatchObject({ exitCode: 0, result: "merged" });
  expect([hasBase(project), project.landed()]).toEqual([true, ["T1"]]);
  expect(await project.status()).toMatchObject({
    state: "stopped",
    reason: "max-iterations",
    tasks: { length: 3 },
  });
  expect((await project.pawl("diff")).stdout).not.toContain("colleague");

  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect((await project.run(doTask)).exitCode).toBe(0);
  expect(project.landed()).toEqual(["T1", "T2", "T3"]);
});

test("a conflict becomes a task, which lands as a merge once the markers are gone", async () => {
  const project = createProject({ "prd.json": planOf(1), "a.test.js": "test('a', () => {});\n" });
  const agent = byAttempt({
    "sync-1/1": "touch other",
    "sync-1/2": 'grep -c "<<<<<<<" T1.txt > "$SCRATCH/markers"; echo both > T1.txt',
  });
  await project.run(agent, ...verify);
  project.git("rm", "-q", "a.test.js");
  project.commit({ "T1.txt": "theirs\n" });
  const tip = project.git("rev-parse", "pawl/prd");

  expect(await sync(project)).toEqual({ exitCode: 1, result: "task", task: "sync-1" });
  expect(await sync(project)).toMatchObject({ task: "sync-1" });
  expect([project.git("rev-parse", "pawl/prd"), (await project.status()).state]).toEqual([
    tip,
    "stopped",
  ]);
  const { exitCode, stderr } = await project.run(agent);
  expect(exitCode, stderr).toBe(0);
  expect(project.prompt("sync-1", 2)).toContain("T1.txt still has conflict markers");
  expect([project.lines("markers"), project.show("T1.txt")]).toEqual([["1"], "both\n"]);
  expect(project.git("log", "-1", "--format=%P", "pawl/prd")).toBe(
    `${tip} ${project.git("rev-parse", "main")}`,
  );
});

test("a live run syncs when asked, and a red merge becomes a task", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  const agent = byAttempt({ "T2/1": `${gate.wait}; ${doTask}`, "sync-1/*": "rm clash" });
  const run = project.run(agent, "--verify", "test ! -e clash -o ! -e T1.txt");
  await gate.reached();
  project.commit({ clash: "" });
  expect(await sync(project)).toMatchObject({ result: "task" });
  gate.open();
  expect((await run).exitCode).toBe(0);
  expect([hasBase(project), project.landed()]).toEqual([true, ["T1", "T2", "sync-1"]]);
});

test("the ratchet adopts the base's failures and none that were fixed, and merges with some left", async () => {
  const project = createProject({
    "prd.json": planOf(2),
    "a.src": errors("one"),
    "b.src": errors("two"),
  });
  const agent = byAttempt({ "T1/1": ": > a.src", "T2/1": "echo error:one > a.src" });
  await project.run(agent, "--once", "--ratchet", "--verify", types);
  project.commit({ "c.src": errors("theirs") });

  const synced = await project.pawl("sync");
  expect(synced.stderr).toMatch(
    /adopts failures[^]*c.src:1 TS1: theirs[^]*with 1 failure of its own/,
  );
  expect((await project.run(agent)).exitCode).toBe(0);
  expect(await project.status()).toMatchObject({
    ratchet: { failures: 2 },
    tasks: [{}, { attempts: 2 }],
  });
  project.commit({ "d.src": errors("later") });
  expect((await project.pawl("merge")).exitCode).toBe(0);
});

test("what a mended merge brings to a narrowed rung is adopted", async () => {
  const project = createProject({ "prd.json": planOf(1), "a.src": errors("one") });
  const agent = byAttempt({ "sync-1/*": "echo both > T1.txt" });
  await project.run(agent, "--ratchet", "--verify", `: "$PAWL_CHANGED"; ${types}`);
  project.commit({ "T1.txt": "theirs\n", "b.src": errors("theirs") });
  expect(await sync(project)).toMatchObject({ task: "sync-1" });

  const { exitCode, stderr } = await project.run(agent);
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toMatch(/adopts failures[^]*b.src:1 TS1: theirs/);
  expect(project.calls()).toEqual(["T1/1", "sync-1/1"]);
});

test("`syncEvery` follows the base by itself", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": '{"syncEvery": "0.2s"}',
  });
  const gate = createGate(project);
  const run = project.run(`${gate.wait}; ${doTask}`, ...verify);
  await gate.reached();
  project.commit({ colleague: "" });
  await until(() => hasBase(project));
  gate.open();
  expect((await run).exitCode).toBe(0);
  expect(project.filesOn()).toEqual(expect.arrayContaining(["colleague", "T1.txt"]));
});

const greets = `const { test } = require("node:test");
test("greets in French", () => require("node:assert").match(require("node:fs").readFileSync("T1.txt", "utf8"), /salut/));\n`;

test("a conflict has the run branch first, is labelled by name, and names the failing tests", async () => {
  const manual = "<<<<<<< main\n\nis how a conflict starts.\n\n";
  const project = createProject({ "prd.json": planOf(1), "T1.txt": `${manual}hello\n` });
  const agent = byAttempt({
    "T1/1": "sed -i.old s/hello/hi/ T1.txt; rm *.old; mkdir docs; touch docs/a",
    "sync-1/1": `cp T1.txt "$SCRATCH/conflict"; ls > "$SCRATCH/files"; rm docs~*; git show HEAD^2:T1.txt > T1.txt`,
  });
  await project.run(agent, ...verify, "--verify", "node --test");
  project.commit({ "T1.txt": `${manual}salut\n`, "greet.test.js": greets, docs: "" });
  await sync(project);
  const { exitCode, stderr } = await project.run(agent);

  expect(exitCode, stderr).toBe(0);
  expect(project.lines("conflict").slice(2)).toEqual([
    "<<<<<<< pawl/prd",
    "hi",
    "=======",
    "salut",
    ">>>>>>> main",
  ]);
  expect(project.lines("files")).toContain("docs~main");
  expect(project.prompt("sync-1")).toMatch(/side of pawl\/prd:[^]*greet.test.js.*greets in French/);
});

test("a red merge names the failing tests behind its first red rung", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify, "--verify", "node --test");
  project.commit({ broken: "", "greet.test.js": greets });
  await sync(project);
  await project.run("rm broken; echo salut > T1.txt");

  expect(project.prompt("sync-1")).toMatch(/test ! -e broken[^]*fails too:[^]*greets in French/);
});
