import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify, type Project } from "../support/project.ts";

function installHook(project: Project, script: string) {
  project.write({ ".husky/commit-msg": `#!/bin/sh\n${script}\n` });
  fs.chmodSync(path.join(project.dir, ".husky/commit-msg"), 0o755);
  project.git("config", "core.hooksPath", ".husky");
}

const subjects = (project: Project) =>
  project.git("log", "--reverse", "--format=%s", "main..pawl/prd").split("\n");

test("a hook that would refuse is found before any agent is called, and commitSubject cures it", async () => {
  const project = createProject({ "prd.json": planOf(1) });
  installHook(project, `grep -q '^SHOP-' "$1" || { echo "Name a ticket first"; exit 1; }`);
  for (const more of [[], ["--dry-run"]]) {
    const { exitCode, stderr } = await project.run(doTask, ...verify, ...more);
    expect(exitCode, stderr).toBe(4);
    expect(stderr).toMatch(/\.husky\/commit-msg[^]*Name a ticket first[^]*commitSubject/);
  }
  expect((await project.pawl("doctor", "--json")).stdout).toContain("Name a ticket first");
  expect(project.calls()).toEqual([]);

  const configure = (config: object) =>
    project.write({ "pawl.config.json": JSON.stringify(config) });
  configure({ commitHook: false });
  expect((await project.run(doTask, ...verify, "--dry-run")).exitCode).toBe(0);
  configure({ commitSubject: "SHOP-1 {name}" });
  expect((await project.exits(64, "run")).stderr).toMatch(/commitSubject[^]*\{title\}/);
  configure({ commitSubject: "SHOP-1 {title} ({id})" });
  expect((await project.run(doTask, ...verify)).exitCode).toBe(0);
  expect(subjects(project)).toEqual(["SHOP-1 Write file 1 (T1)"]);
});

test("a hook that refuses only Pawl's own commits lets none of them land, and says so", async () => {
  const project = createProject({ "prd.json": planOf(2) });
  installHook(project, `grep -q '^T[12]: ' "$1" || { echo "No task"; exit 1; }`);
  const agent = `[ $PAWL_TASK_ID = T1 ] && ${doTask} || echo '<promise>BLOCKED:No key</promise>'`;
  const { exitCode, stderr } = await project.run(agent, ...verify);
  expect(exitCode, stderr).toBe(2);
  expect(stderr).toMatch(/blockers are not added[^]*No task/);
  project.commit({ other: "" }, "T1: By hand");
  for (const command of [["sync"], ["undo", "T1"]])
    expect((await project.exits(4, ...command)).stderr).toMatch(/No task[^]*commitSubject/);
  expect(subjects(project)).toEqual(["T1: Write file 1"]);
});

test("the real commitlint takes a task, a blocker, a revert and a sync", async () => {
  const titles = [`API keys ${"and much more ".repeat(10)}.`, "fix(cart): Keep the total", "Wait"];
  const project = createProject({
    "prd.json": planOf(titles.map((title) => ({ title }))),
    ".commitlintrc.json":
      '{"extends": ["@commitlint/config-conventional"], "defaultIgnores": false}',
    ".gitignore": "node_modules\n",
  });
  const modules = fileURLToPath(new URL("../node_modules", import.meta.url));
  fs.symlinkSync(modules, path.join(project.dir, "node_modules"));
  const commitlint = "node_modules/@commitlint/cli/cli.js";
  const agent = `[ $PAWL_TASK_ID = T3 ] && { echo '<promise>BLOCKED:No key</promise>'; exit; }
    ${doTask}; echo "Fixes #12 for @ann. ${"It took many words. ".repeat(20)}"`;
  const { exitCode, stderr } = await project.run(agent, ...verify);
  expect(exitCode, stderr).toBe(2);
  project.commit({ other: "" }, "chore: move on");
  await project.exits(0, "sync");

  // Each start of commitlint takes a second, so it is the hook only from here on.
  installHook(project, `node ${commitlint} --edit && touch "$SCRATCH/accepted"`);
  await project.exits(0, "undo", "T2", "Not like that. ".repeat(20));
  expect(fs.existsSync(path.join(project.scratch, "accepted"))).toBe(true);

  expect(subjects(project)).toEqual([
    expect.stringMatching(/^feat: `API` keys and much .*…$/),
    "fix(cart): keep the total",
    "chore: record what blocks T3",
    "chore: merge main into pawl/prd",
    "revert: take back T2: fix(cart): Keep the total",
  ]);
  const bodies = project.git("log", "--format=%b", "main..pawl/prd");
  expect(bodies).toContain(String.raw`Fixes \#12 for @\ann. It took many words.`);
  const options = { cwd: project.dir, env: project.env, extendEnv: false };
  await execa("node", [commitlint, "--from", "main", "--to", "pawl/prd"], options);
});
