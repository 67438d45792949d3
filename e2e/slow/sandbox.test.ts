import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";
import { safePath } from "../support/safe-path.ts";

const files = { "prd.json": planOf(1), "pawl.config.json": '{"sandbox": true}' };

test("without its programs the sandbox stops a run and a planning before any agent", async () => {
  const project = createProject({ ...files, "spec.md": "# A shop\n" });
  project.env.PATH = safePath("bwrap", "socat", "rg");

  const run = await project.run(doTask, ...verify);
  const plan = await project.pawl(
    "plan",
    "spec.md",
    "--force",
    "--agent-command",
    project.agent(""),
  );
  for (const { exitCode, stderr } of [run, plan]) {
    expect(exitCode, stderr).toBe(4);
    expect(stderr).toMatch(/The sandbox cannot start: .*rg (is|are) not on PATH/);
    expect(stderr).toMatch(/install .*ripgrep/);
  }
  expect(project.calls()).toEqual([]);
  expect((await project.pawl("doctor")).stdout).toContain("The sandbox cannot start");
  expect(await project.run(doTask, ...verify, "--no-sandbox")).toMatchObject({ exitCode: 0 });
});

test.runIf(process.platform === "linux")("so does a machine without user namespaces", async () => {
  const project = createProject(files);
  const bin = path.join(project.scratch, "bin");
  const programs = {
    bwrap: 'echo "bwrap: No permissions to create new namespace" >&2; exit 1',
    socat: 'socket=${1#*:}; : > "${socket%%,*}"; exec sleep 600',
    rg: "",
  };
  fs.mkdirSync(bin);
  for (const [name, script] of Object.entries(programs))
    fs.writeFileSync(path.join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  project.env.PATH = [bin, project.env.PATH].join(path.delimiter);

  const { exitCode, stderr } = await project.run(doTask, ...verify);
  expect(exitCode, stderr).toBe(4);
  expect(stderr).toContain("No permissions to create new namespace");
  expect(stderr).toContain("AppArmor");
  expect(project.calls()).toEqual([]);
});
