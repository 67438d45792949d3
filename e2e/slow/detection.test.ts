import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, offlineNpmrc, planOf, verify } from "../support/project.ts";

const manifest = (scripts: object) => JSON.stringify({ scripts });

/** A module and its test, in a folder. */
const adder = (folder = "") => ({
  [`${folder}add.js`]: "exports.add = (a, b) => a + b;\n",
  [`${folder}test/add.js`]: 'require("assert").equal(require("../add").add(1, 2), 3);\n',
  [`${folder}.npmrc`]: offlineNpmrc,
});

/** The first attempt breaks the module, and the second does no harm. */
const breaksFirst = (file: string) =>
  `if [ "$PAWL_ATTEMPT" = 1 ]; then echo "exports.add = () => 0;" > ${file}; else ${doTask}; fi`;

test("a break in any part of the project fails its attempt", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    ...adder("frontend/"),
    "frontend/package.json": manifest({ test: "node test/add.js" }),
    ...adder("backend/"),
    "backend/Makefile": "check:\n\tnode test/add.js\n",
  });

  const { exitCode, stderr } = await project.run(breaksFirst("backend/add.js"));

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
  expect(project.prompt("T1", 2)).toContain("backend-make-check");
  expect(project.git("log", "-1", "--format=%B", "pawl/prd")).toContain("frontend-test");
});

test("a pretest that rewrites files is left out, and the tests are not", async () => {
  const scripts = {
    lint: "node fix.js --fix || true",
    pretest: "npm run lint",
    test: "node test/add.js",
  };
  const project = createProject({
    "prd.json": planOf(1),
    ...adder(),
    "fix.js": 'require("fs").appendFileSync("add.js", "// fixed\\n");\n',
    "package.json": manifest(scripts),
  });

  const { exitCode, stderr } = await project.run(breaksFirst("add.js"));

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
});

test.each([
  ["detected", []],
  ["given", ["--verify", "npm test"]],
])("a %s `vitest --changed` sees the break", async (_, args) => {
  const project = createProject({
    "prd.json": planOf(1),
    ".gitignore": "node_modules\n",
    ".npmrc": offlineNpmrc,
    "add.js": "exports.add = (a, b) => a + b;\n",
    "add.test.mjs":
      'import { add } from "./add.js";\ntest("adds", () => expect(add(1, 2)).toBe(3));\n',
    "package.json": manifest({ test: "vitest run --globals --changed" }),
  });
  const bin = path.resolve(import.meta.dirname, "../../node_modules/.bin");
  project.env.PATH = [bin, project.env.PATH].join(path.delimiter);

  const { exitCode, stderr } = await project.run(breaksFirst("add.js"), ...args);

  expect(exitCode, stderr).toBe(0);
  expect(project.calls()).toEqual(["T1/1", "T1/2"]);
});

test("Turborepo and Nx are told a task's parent, and no base for a whole commit", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  const rung = 'echo "[$TURBO_SCM_BASE $NX_BASE]" >> "$SCRATCH/bases"';
  const base = project.git("rev-parse", "HEAD");

  await project.run(doTask, "--verify", rung);

  expect(project.lines("bases").slice(0, 2)).toEqual(["[ ]", `[${base} ${base}]`]);
});

test("a project with tests that no rung runs does not start, unless the user chooses", async () => {
  const project = createProject({
    "prd.json": planOf(1),
    "package.json": manifest({ build: "true" }),
    "api/mix.exs": "defmodule Api.MixProject do\nend\n",
    "api/test/api_test.exs": 'test "adds" do\nend\n',
  });
  const refusal =
    /Elixir tests in api\/ \(such as api\/test\/api_test\.exs\)[^]*cd api && mix test/;

  for (const args of [[], ["--dry-run"]]) {
    const { exitCode, stderr } = await project.run(doTask, ...args);
    expect(stderr).toMatch(refusal);
    expect(exitCode).toBe(64);
  }
  const doctor = await project.pawl("doctor");
  expect(doctor.stdout).toMatch(refusal);
  expect(doctor.exitCode).not.toBe(0);
  expect(project.calls()).toEqual([]);

  expect((await project.run(doTask, "--dry-run", "--no-verify")).exitCode).toBe(0);
  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
});
