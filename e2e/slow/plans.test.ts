import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

const stories = [
  '\uFEFF{\r\n\t"project": "Caf\\u00e9", "budget": 1.50,\r\n\t"userStories": [',
  '\t\t{"id": "US-1", "title": "One", "passes" :false, "notes": ""},',
  '\t\t{"id": "US-2", "title": "Two", "passes":   false}\r\n\t]\r\n}',
].join("\r\n");
const features = JSON.stringify(
  ["One", "Two"].map((description) => ({
    category: "functional",
    description,
    steps: ["Open the page"],
    passes: false,
  })),
);

test.each([
  ["user stories", stories],
  ["a bare array", features],
])("%s: each commit flips its own mark and no other byte", async (_, plan) => {
  const project = createProject({ "prd.json": plan });
  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect(exitCode, stderr).toBe(0);
  expect(project.show("prd.json", "pawl/prd~")).toBe(plan.replace("false", "true"));
  expect(project.show("prd.json")).toBe(plan.replaceAll("false", "true"));
});

test("an uncommitted edit of the plan counts, and arrives with the first commit", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  project.write({ "prd.json": planOf(2) });
  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
  expect(project.show("prd.json", "pawl/prd~")).toBe(planOf([{ passes: true }, {}]));
  expect(project.read("prd.json")).toBe(planOf(2));
});

test.each([
  ["an ignored", "private/prd.json"],
  ["an outside", "../prd.json"],
])("%s plan is never committed or edited, and still resumes", async (_, file) => {
  const project = createProject({ ".gitignore": "private/\n" });
  project.write({ [file]: planOf(2) });
  const first = await project.run(doTask, ...verify, file, "1");
  expect(first.exitCode, first.stderr).toBe(1);
  expect((await project.pawl("run", file)).exitCode).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T2/1"]);
  expect(project.filesOn().join()).not.toContain("prd.json");
  expect(project.read(file)).toBe(planOf(2));
});
