import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("an ignored folder or file is not displaced by a new file or folder of its name", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  await project.run("echo x > data; mkdir notes; echo x > notes/a", ...verify);
  project.write({ ".git/info/exclude": "data\nnotes\n", "data/db": "mine", notes: "mine" });

  const { exitCode, stderr } = await project.pawl("merge");
  expect([exitCode, stderr]).toEqual([4, expect.stringContaining("data/db, notes")]);
  expect([project.read("data/db"), project.read("notes")]).toEqual(["mine", "mine"]);
});

test("with no ladder of the project's, the merged tree faces the tasks' own checks", async () => {
  const project = createProject({ "prd.json": planOf([{ verify: ["test ! -e broken"] }]) });
  await project.run(doTask);
  const head = project.commit({ broken: "" });
  expect([(await project.pawl("merge")).exitCode, project.git("rev-parse", "HEAD")]).toEqual([
    4,
    head,
  ]);
});
