import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createProject, doTask, planOf, Project, verify } from "../support/project.ts";

/** Another folder with the same user and Pawl home. */
const beside = (project: Project, name: string) => new Project(project.scratch, name);

function move(project: Project, name = "renamed") {
  const moved = beside(project, name);
  fs.renameSync(project.dir, moved.dir);
  return moved;
}

function copy(project: Project) {
  const copied = beside(project, "copy");
  execFileSync("cp", ["-a", `${project.dir}/.`, copied.dir]);
  return copied;
}

async function halfDone(name = "project", ...args: string[]) {
  const project = createProject({ "prd.json": planOf(2) }, name);
  await project.run(doTask, ...verify, "--once", ...args);
  return { project, id: (await project.status()).id };
}

async function json(project: Project, ...args: string[]) {
  const { exitCode, stdout, stderr } = await project.pawl(...args, "--json");
  expect(exitCode, stderr).toBe(0);
  return JSON.parse(stdout);
}

async function expectToFinish(project: Project, id: string, ...args: string[]) {
  const { exitCode, stderr } = await project.pawl("run", ...args);
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain(`Resuming run ${id}`);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
}

const hasNoRun = async (project: Project) =>
  (await project.pawl("status")).stderr.includes("has no run yet");

test("a renamed folder keeps its run, steering, name and worktree", async () => {
  const { project, id } = await halfDone();
  await project.pawl("steer", "Never touch billing");
  await project.pawl("project", "add", ".", "--name", "app");
  const pools = () => fs.readdirSync(path.join(project.home, "worktrees"));
  const before = pools();
  const moved = move(project);

  expect(await json(moved, "project", "list")).toMatchObject([{ name: "app", path: moved.dir }]);
  expect(await moved.status()).toMatchObject({ id, project: "app", checkout: moved.dir });
  expect((await moved.pawl("show", "T1")).stdout).toContain("+T1");
  await expectToFinish(moved, id);
  expect([moved.prompt("T2"), pools()]).toEqual([expect.stringContaining("billing"), before]);
  expect(await json(moved, "merge")).toMatchObject({ result: "fast-forward" });
  await json(moved, "gc");
  expect([moved.git("for-each-ref", "refs/pawl"), pools()]).toEqual(["", []]);

  // No ref of the run is left to know it by.
  expect(await move(moved, "again").status("--run", id)).toMatchObject({ project: "app" });
});

test.each(["killed", "live"])("an agent's work survives a move while it is %s", async (how) => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const script = `${doTask}; echo $PAWL_ATTEMPT > attempt; git add -A; git commit -qm Mine; ${gate.wait}`;
  const engine = project.run(script, ...verify);
  await gate.reached();
  if (how === "killed") await (engine.kill("SIGKILL"), engine);
  const moved = move(project);
  gate.open();
  if (how === "live") {
    const { exitCode, stderr } = await engine;
    expect([exitCode, stderr]).toEqual([4, expect.stringContaining("in its new place")]);
  }

  const { exitCode, stderr } = await moved.pawl("run");
  expect(exitCode, stderr).toBe(0);
  const [first] = moved.git("for-each-ref", "--format=%(refname)", "refs/pawl/*/*/1").split("\n");
  expect(moved.show("attempt", first)).toBe("1\n");
  expect(moved.calls()).toEqual(how === "live" ? ["T1/1"] : ["T1/1", "T1/2"]);
});

test("gc --all does not take a moved project for a deleted one", async () => {
  const { project } = await halfDone();
  expect(await json(move(project), "gc", "--all")).toMatchObject({ runs: [], worktrees: [] });
});

test("gc from elsewhere spares a moved project that has not been seen, whatever is at its old path", async () => {
  const { project, id } = await halfDone();
  const [moved, elsewhere] = [move(project), beside(project, "elsewhere")];
  const spared = { runs: [], worktrees: [], missing: [project.dir] };
  expect(await json(elsewhere, "gc", "--all")).toMatchObject(spared);
  expect((await elsewhere.pawl("gc", "--run", id)).stdout).toMatch(/moved or deleted[^]*--missing/);
  beside(project, "project").git("init", "-q");
  expect(await json(elsewhere, "gc", "--all")).toMatchObject(spared);
  expect(fs.existsSync(path.join(project.home, "runs", id))).toBe(true);
  await expectToFinish(moved, id);
});

test("a copy starts a run of its own, and leaves the original's alone", async () => {
  const { project, id } = await halfDone();
  const copied = copy(project);
  expect(await hasNoRun(copied)).toBe(true);
  expect((await copied.run(doTask, ...verify)).exitCode).toBe(0);
  expect((await copied.status()).id).not.toBe(id);
  expect(await move(project).status()).toMatchObject({ id, state: "stopped" });
});

test("a copy has the run only while the original is nowhere to be seen", async () => {
  const { project, id } = await halfDone();
  const [copied, moved] = [copy(project), move(project)];
  expect((await copied.status()).id).toBe(id);
  expect(await moved.status()).toMatchObject({ id, checkout: moved.dir });
  expect(await hasNoRun(copied)).toBe(true);
  fs.rmSync(moved.dir, { recursive: true });
  await expectToFinish(copied, id);
});

test.each(["clone", "original"])(
  "a clone at the old path inherits nothing, with the %s seen first",
  async (first) => {
    const { project, id } = await halfDone();
    await project.pawl("project", "add", ".", "--name", "app");
    const moved = move(project);
    moved.git("clone", "-q", ".", project.dir);
    project.git("branch", "pawl/prd", "origin/pawl/prd");
    if (first === "original") await moved.status();
    else expect((await project.pawl("run", "--run", id)).stderr).toContain("is no longer in");

    expect(await hasNoRun(project)).toBe(true);
    await expectToFinish(moved, id);
    expect(await moved.status()).toMatchObject({ project: "app", checkout: moved.dir });
    expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
    expect(fs.readdirSync(path.join(project.home, "worktrees"))).toHaveLength(2);
  },
);

test("a repository that has no mark is known by the refs of its runs", async () => {
  const { project, id } = await halfDone();
  fs.rmSync(path.join(project.dir, ".git/pawl-id"));
  expect((await project.status()).id).toBe(id);
  for (const file of [`${project.dir}/.git/pawl-id`, `${project.home}/places.json`])
    fs.rmSync(file);
  expect((await move(project).status()).id).toBe(id);
});

test("a run in a linked worktree follows that, and the folder above both", async () => {
  const main = createProject({ "prd.json": planOf(2) }, "above/main");
  const first = beside(main, "above/first");
  main.git("worktree", "add", "-q", "-b", "side", first.dir);
  await first.run(doTask, ...verify, "--once");
  const { id } = await first.status();

  const second = path.join(main.scratch, "above/second");
  main.git("worktree", "move", first.dir, second);
  expect(await main.status()).toMatchObject({ id, checkout: second });

  fs.renameSync(path.join(main.scratch, "above"), path.join(main.scratch, "other"));
  const [movedMain, linked] = [beside(main, "other/main"), beside(main, "other/second")];
  expect(await movedMain.status()).toMatchObject({ id, checkout: linked.dir });
  movedMain.git("worktree", "repair", linked.dir);
  await expectToFinish(linked, id);
});

test("a renamed run branch is followed, and so is a renamed base", async () => {
  const { project, id } = await halfDone();
  project.git("branch", "-m", "pawl/prd", "between");
  project.git("branch", "-m", "between", "feature");
  project.git("branch", "-m", "main", "trunk");
  expect((await json(project, "gc")).runs).toEqual([]);
  expect(await project.status()).toMatchObject({ id, branch: "feature", base: "trunk" });
  await expectToFinish(project, id);
  expect(await json(project, "merge")).toMatchObject({ branch: "feature", into: "trunk" });
});

test("the same command finds a run whose named branch was renamed", async () => {
  const { project, id } = await halfDone("project", "--branch", "work");
  project.git("branch", "-m", "work", "feature");
  await expectToFinish(project, id, "--branch", "work");
  expect(project.landed("feature")).toEqual(["T1", "T2"]);
});

test("deleting the branch throws the run away, even if a copy of it stays", async () => {
  const { project, id } = await halfDone();
  project.git("branch", "-m", "pawl/prd", "feature");
  project.git("branch", "-c", "feature", "backup");
  project.git("branch", "-D", "feature");
  expect((await project.run(doTask, ...verify)).stderr).toContain(`of run ${id} is gone`);
});

test("a branch that is renamed while its run is live is followed", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const gate = createGate(project);
  const run = project.run(`${doTask}; [ $PAWL_TASK_ID = T1 ] || { ${gate.wait}; }`, ...verify);
  await gate.reached();
  project.git("branch", "-m", "pawl/prd", "feature");
  gate.open();
  const { exitCode, stderr } = await run;
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain("has been renamed to feature");
  expect([project.landed("feature"), project.calls()]).toEqual([
    ["T1", "T2"],
    ["T1/1", "T2/1"],
  ]);
  expect(project.git("branch", "--list", "pawl/*")).toBe("");
});
