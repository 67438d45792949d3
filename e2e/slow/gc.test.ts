import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

async function gc(project: Project, ...args: string[]) {
  const { exitCode, stdout, stderr } = await project.pawl("gc", "--json", ...args);
  expect(exitCode, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** What a run leaves behind. */
function leftovers(project: Project, runId: string) {
  return {
    refs: project.git("for-each-ref", "refs/pawl").includes(runId),
    logs: fs.existsSync(path.join(project.home, "runs", runId)),
    worktrees: fs.readdirSync(path.join(project.home, "worktrees")).length > 0,
  };
}
const everything = { refs: true, logs: true, worktrees: true };
const nothing = { refs: false, logs: false, worktrees: false };

test("removes what a complete run left, but not in a dry run, and never its branch", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  const status = await project.status();

  expect((await project.pawl("gc", "--dry-run")).stdout).toMatch(/would remove[^]*Next: pawl gc$/);
  const foreseen = await gc(project, "--dry-run");
  expect(foreseen.runs).toMatchObject([{ id: status.id, branch: "pawl/prd" }]);
  expect(foreseen.bytes).toBeGreaterThan(0);
  expect(leftovers(project, status.id)).toEqual(everything);

  expect(await gc(project)).toEqual(foreseen);
  expect(leftovers(project, status.id)).toEqual(nothing);
  expect(await project.status()).toEqual(status);
  expect((await project.pawl("show", "T1")).stdout).toContain("+T1");
  expect((await project.pawl("gc")).stdout).toContain("nothing to remove");

  project.write({ "prd.json": planOf(2) });
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.landed()).toEqual(["T1", "T2"]);
});

test("works in a checkout that git trusts only by its settings", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.git("config", "--global", "safe.bareRepository", "explicit");
  project.git("config", "--global", "safe.directory", project.dir);
  // Only root can give a repository away.
  if (process.getuid?.() === 0) execFileSync("chown", ["-R", "12345", project.dir]);
  const { exitCode, stderr } = await project.run(`git status && ${doTask}`, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(project.show("T1.txt")).toBe("T1\n");

  await gc(project);
  expect(leftovers(project, (await project.status()).id)).toEqual(nothing);
});

test("a live run keeps its own, and the project's worktrees", async () => {
  const project = createProject({ "prd.json": planOf(1), "more.json": planOf(1) });
  await project.run(doTask, ...verify);
  const { id: complete } = await project.status();
  const gate = createGate(project);
  const run = project.run(`${doTask}; ${gate.wait}`, "more.json", ...verify);
  await gate.reached();

  expect(await gc(project)).toMatchObject({ runs: [{ id: complete }], worktrees: [] });
  expect(leftovers(project, (await project.status()).id)).toEqual(everything);
  gate.open();
  expect((await run).exitCode).toBe(0);
});

test.each([
  ["it is cancelled", (project: Project) => project.pawl("cancel")],
  ["its branch is deleted", async (project: Project) => project.git("branch", "-D", "pawl/prd")],
])("a stopped run is kept until %s", async (_when, finish) => {
  const project = createProject({ "prd.json": planOf(2) });
  await project.run(doTask, ...verify, "--once");
  const { id } = await project.status();
  await gc(project);
  expect(leftovers(project, id)).toEqual(everything);
  await finish(project);
  await gc(project);
  expect(leftovers(project, id)).toEqual(nothing);
});

test("--all reaches other projects, and with --missing one that has been deleted", async () => {
  const project = createProject();
  const other = createProject({ "prd.json": planOf(2) });
  other.env.PAWL_HOME = project.home;
  await other.run(doTask, ...verify, "--once");
  const { id } = await other.status();
  fs.rmSync(other.dir, { recursive: true });

  expect((await gc(project)).runs).toEqual([]);
  expect(await gc(project, "--all")).toMatchObject({ runs: [], missing: [other.dir] });
  expect((await gc(project, "--all", "--missing")).runs).toMatchObject([{ id }]);
  for (const folder of ["runs", "worktrees"]) {
    expect(fs.readdirSync(path.join(project.home, folder))).toEqual([]);
  }
});
