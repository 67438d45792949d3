import { expect, test } from "vitest";
import { createProject, doTask, planOf } from "../support/project.ts";

const withRung = (tasks: number, run: string) =>
  createProject({
    "prd.json": planOf(tasks),
    "pawl.config.json": JSON.stringify({ ladder: [{ name: "test", run }] }),
  });
const blindToChanges = 'test -s "$PAWL_CHANGED" || test ! -e broken';
const breakAndMend =
  "case $PAWL_TASK_ID in T1) touch broken;; repair-1) rm broken;; *) touch $PAWL_TASK_ID;; esac";

test("a narrowed rung sees the whole tip once before the run is complete", async () => {
  const project = withRung(
    2,
    'grep -q . "$PAWL_CHANGED" || git log -1 --format=%H >> "$SCRATCH/whole"',
  );
  const { exitCode, stderr } = await project.run(doTask);
  await project.pawl("run");

  expect(exitCode, stderr).toBe(0);
  const { tasks } = await project.status();
  expect(project.lines("whole").slice(1)).toEqual([tasks[1].commit]);
  expect(tasks.flatMap(({ flags }) => flags)).toEqual([]);
});

test("what a narrowed rung missed is repaired at the end", async () => {
  const project = withRung(2, blindToChanges);
  const { exitCode, stderr } = await project.run(breakAndMend);

  expect(exitCode, stderr).toBe(0);
  expect(project.landed()).toEqual(["T1", "T2", "repair-1"]);
  expect(project.prompt("repair-1")).toContain("broken by T1");
});

test("what a narrowed rung missed is repaired first when the run resumes", async () => {
  const project = withRung(2, blindToChanges);
  await project.run(breakAndMend, "--once");
  const { exitCode, stderr } = await project.run(breakAndMend);

  expect(exitCode, stderr).toBe(0);
  expect(project.landed()).toEqual(["T1", "repair-1", "T2"]);
});

test("a rung that cannot be made to run everything is flagged, once", async () => {
  const project = withRung(2, 'git diff --name-only "$PAWL_BASE" | (! grep broken)');
  const { exitCode, stdout, stderr } = await project.run(doTask);

  expect(exitCode, stderr).toBe(0);
  const said = /T1 is flagged narrowed: The test rung.*never checked whole/;
  expect(stdout + stderr).toMatch(said);
  expect((await project.pawl("status")).stdout).toMatch(said);
  expect((await project.status()).tasks[1].flags).toEqual([]);
});

test("a tip that is red by chance is blamed on no task", async () => {
  const redOnce = 'test ! -e T2 || test -e "$SCRATCH/was-red" || ! touch "$SCRATCH/was-red"';
  const project = withRung(2, `test -s "$PAWL_CHANGED" || ${redOnce}`);
  const { exitCode, stderr } = await project.run("touch $PAWL_TASK_ID");

  expect(exitCode, stderr).toBe(0);
  expect(project.prompt("repair-1")).toContain("fails only now and then, and no task is blamed");
  expect(stderr).not.toContain("broken by");
});
