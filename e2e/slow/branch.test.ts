import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("is the plan's branchName, unless that is checked out, the default or no name", async () => {
  const project = createProject();
  project.git("switch", "-qc", "current");
  const branchFor = async (branchName: string) => {
    project.write({ "my plan.json": JSON.stringify({ branchName, tasks: [{ title: "One" }] }) });
    const { stdout } = await project.run(doTask, ...verify, "my plan.json", "--dry-run", "--json");
    return JSON.parse(stdout).branch;
  };
  expect(await branchFor("ralph/pager")).toBe("ralph/pager");
  for (const name of ["current", "main", "../-x y"]) {
    expect(await branchFor(name)).toBe("pawl/my-plan");
  }
});

test("--base and --branch say where it starts and what it is called", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.git("branch", "release");
  project.commit({ "later.txt": "" });
  await project.run(doTask, ...verify, "--base", "release", "--branch", "work");
  expect(project.git("rev-parse", "work~")).toBe(project.git("rev-parse", "release"));
  expect(await project.status()).toMatchObject({ branch: "work", base: "release" });
});

test("--branch may name the checked-out branch, and overwrites nothing of the user's", async () => {
  const project = createProject();
  project.write({ "prd.json": planOf(2), "README.md": "Edited\n", "T2.txt": "Mine\n" });
  const { exitCode, stderr } = await project.run(doTask, ...verify, "--branch", "main");
  expect(exitCode, stderr).toBe(4);
  expect(stderr).toMatch(/would overwrite .*T2\.txt/);
  expect(project.read("T2.txt")).toBe("Mine\n");
  expect(project.read("T1.txt")).toBe("T1\n");

  project.git("clean", "-fq", "T2.txt");
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
  expect(project.landed("main")).toEqual(["T1", "T2"]);
  expect(project.git("status", "--porcelain")).toBe(" M README.md");
  expect(project.read("prd.json")).toBe(planOf([{ passes: true }, { passes: true }]));
});

test("is not moved under a checkout unasked, and builds on a person's commit", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  await project.run(doTask, ...verify, "--once");
  project.git("switch", "-q", "pawl/prd");
  const theirs = project.commit({ "by-hand.txt": "" });
  const { exitCode, stderr } = await project.pawl("run");
  expect(exitCode).toBe(4);
  expect(stderr).toContain("pawl/prd is checked out");

  project.git("switch", "-q", "main");
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect(project.git("rev-parse", "pawl/prd~")).toBe(theirs);
});
