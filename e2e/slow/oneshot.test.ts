import { expect, test } from "vitest";
import { createProject, planOf, verify } from "../support/project.ts";

const plan = planOf([{ passes: true }, { verify: "test -e two" }, { description: "The third." }]);

test("one session gets every open task, and one commit marks them all", async () => {
  const project = createProject({ "prd.json": plan });
  const { exitCode, stderr } = await project.run("touch two three", "--oneshot", ...verify);

  expect(exitCode, stderr).toBe(0);
  expect(project.landed()).toEqual(["oneshot"]);
  expect(project.prompt("oneshot")).toMatch(/T2: Write file 2[^]*The third\.[^]*test -e two/);
  expect(project.prompt("oneshot")).not.toContain("Write file 1");
  expect(project.show("prd.json")).toBe(plan.replaceAll("false", "true"));

  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect((await project.pawl("run", "--oneshot")).exitCode).toBe(0);
  expect(project.calls()).toEqual(["oneshot/1"]);
});

test("a red result gets no second try, and is kept under its ref", async () => {
  const project = createProject({ "prd.json": plan });
  expect((await project.run("touch three", "--oneshot", ...verify)).exitCode).toBe(2);
  expect((await project.pawl("run", "--oneshot")).exitCode).toBe(2);

  expect(project.calls()).toEqual(["oneshot/1"]);
  expect(project.landed()).toEqual([]);
  const { history } = JSON.parse((await project.pawl("show", "oneshot", "--json")).stdout);
  expect(project.filesOn(history[0].ref)).toContain("three");
});

test("a spec is given whole, however long, and a broken plan is no spec", async () => {
  const spec = `# Shop\n\n${"It sells things. ".repeat(3000)}\n\nThe last word.\n`;
  const project = createProject({ "SPEC.md": spec, "bad.json": '{"tasks": [' });
  const { exitCode, stderr } = await project.run("touch shop", "SPEC.md", "--oneshot", ...verify);

  expect(exitCode, stderr).toBe(0);
  expect(project.prompt("oneshot")).toContain(spec.trim());
  expect(project.show("SPEC.md", "pawl/spec")).toBe(spec);
  expect((await project.run("true", "bad.json", "--oneshot", ...verify)).exitCode).toBe(64);
});
