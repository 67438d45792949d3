import { expect, test } from "vitest";
import { doTask } from "../support/project.ts";
import { cachedProject, mendSource } from "../support/stale-cache.ts";

test("a tip that was checked with a kept cache is checked from nothing, and only once", async () => {
  const project = cachedProject();
  const { exitCode, stderr } = await project.run(doTask);
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toMatch(/once from nothing, since earlier checks reused/);
  expect(project.lines("builds"), "the base, and the tip").toEqual(["tip", "tip"]);

  for (const command of ["run", "pr", "merge"])
    expect((await project.pawl(command)).exitCode, command).toBe(0);
  expect(project.lines("builds")).toHaveLength(2);
});

test("what a stale cache hid is repaired by an agent that sees it, and checked from nothing", async () => {
  const project = cachedProject();
  const look = `case $PAWL_TASK_ID in repair*) sh build.sh >> "$SCRATCH/seen"; esac`;
  // The first repair changes something, but mends nothing.
  const idle = `[ "$PAWL_TASK_ID/$PAWL_ATTEMPT" != repair-1/1 ] || { ${doTask}; exit; }`;
  const { exitCode, stderr } = await project.run(`${look}; ${idle}; ${mendSource}`);

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "repair-1/1", "repair-1/2"]);
  expect(project.prompt("repair-1")).toMatch(/shows only from nothing[^]*Broken/);
  expect(project.lines("seen").filter((line) => line.includes("Broken"))).toHaveLength(2);
  expect(project.show("source")).toBe("fine\n");
  expect(project.lines("builds").at(-1), "the repair's own check is the last").toBe("repair-1");
});
