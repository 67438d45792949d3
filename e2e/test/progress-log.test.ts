import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("a task's commit adds its entry to the log that the project already has", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    "progress.txt": "Kept by hand",
    "pawl.config.json": '{"ladder": [{"name": "unit", "run": "test ! -e broken"}]}',
  });
  await project.run(
    `${doTask}; [ $PAWL_ATTEMPT != 1 ] || touch broken; echo "Learned: the cache needs warming"`,
  );
  const log = project.show("progress.txt");
  expect(log).toMatch(/^Kept by hand\n\n## T1: Write file 1\n/);
  expect(log).toContain("Files changed: T1.txt\n");
  expect(log).toContain("Checks passed: unit\n");
  expect(log).toMatch(/Earlier failure: .*unit rung failed/);
  expect(log).toContain("Learned: the cache needs warming\n");
  expect(project.filesOn()).not.toContain("agent-progress.txt");
});

test.each([
  ["docs/log.md", ["T1.txt", "docs/log.md", "prd.json"]],
  [false, ["T1.txt", "prd.json"]],
])("progressLog: %s", async (progressLog, changed) => {
  const project = createProject({
    "prd.json": planOf(1),
    "pawl.config.json": JSON.stringify({ progressLog }),
  });
  await project.run(doTask, ...verify);
  expect(project.git("diff", "--name-only", "main", "pawl/prd").split("\n")).toEqual(changed);
});

test("a blocker is recorded once, in a commit that is no task's", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run(`${doTask}; echo "<promise>BLOCKED:No mail key</promise>"`, ...verify);
  expect((await project.pawl("run")).exitCode).toBe(2);
  expect(project.show("agent-progress.txt").match(/No mail key/g)).toHaveLength(1);
  expect(project.git("log", "--format=", "--name-only", "main..pawl/prd")).toBe(
    "agent-progress.txt",
  );
  expect(project.landed()).toEqual([]);
});
