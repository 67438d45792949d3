import { expect, test } from "vitest";
import { createGate } from "../support/gate.ts";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("goes on with its notes and flags, and a finished run reopens only for new tasks", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  const agent = `${doTask}; [ $PAWL_TASK_ID/$PAWL_ATTEMPT != T1/1 ] || touch broken`;
  await project.run(agent, ...verify, "--once", "--attempts", "3", "--time-box", "7m");
  const { id } = await project.status();

  const { exitCode, stderr } = await project.pawl("run", "--time-box", "9m");
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toContain(`Resuming run ${id}`);
  expect(stderr).toMatch(/kept flags .*--attempts 3/);
  expect(stderr).not.toContain("7m");
  expect(project.prompt("T1", 2)).toContain("Attempt 1 failed");

  const tip = project.git("rev-parse", "pawl/prd");
  const again = await project.pawl("run");
  expect(again.exitCode).toBe(0);
  expect(again.stderr).toMatch(/kept flags .*--time-box 9m/);
  expect(project.git("rev-parse", "pawl/prd")).toBe(tip);

  project.write({ "prd.json": planOf(3) });
  const reopened = await project.run(agent, ...verify, "--reset-flags");
  expect(reopened.stderr).toContain(`Resuming run ${id}`);
  expect(reopened.stderr).not.toContain("kept flags");
  expect(project.calls()).toEqual(["T1/1", "T1/2", "T2/1", "T3/1"]);
  expect(project.landed()).toEqual(["T1", "T2", "T3"]);
});

test("a new plan in the old file is a new run, whatever its ids", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  project.write({ "prd.json": planOf([{ title: "Something else entirely" }]) });
  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
  expect(project.git("log", "--format=%s", "main..pawl/prd-2")).toBe("T1: Something else entirely");
  expect(project.git("log", "--format=%s", "main..pawl/prd")).toBe("T1: Write file 1");
});

test("a run that is live is not started twice", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const gate = createGate(project);
  const first = project.run(`${gate.wait}; ${doTask}`, ...verify);
  await gate.reached();
  const second = await project.pawl("run");
  expect(second.exitCode).toBe(4);
  expect(second.stderr).toContain(`process ${first.pid}`);
  expect(await project.status()).toMatchObject({ state: "running", tasks: [{ state: "running" }] });

  gate.open();
  expect((await first).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1"]);
});

test("a merged run follows its base forward, but never back", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(doTask, ...verify);
  project.git("merge", "-q", "--no-ff", "-m", "Merge", "pawl/prd");
  await project.pawl("run");
  expect(project.git("rev-parse", "pawl/prd")).toBe(project.git("rev-parse", "main"));

  project.git("reset", "-q", "--hard", "HEAD~1");
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect([project.landed(), project.calls()]).toEqual([["T1"], ["T1/1"]]);
});
