import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { createProject, doTask, planOf, type Project } from "../support/project.ts";
import { installGitLfs } from "./support/git-lfs.ts";
import { installSandboxTools } from "./support/sandbox.ts";

let bin: string;
beforeAll(async () => {
  bin = await installGitLfs();
});

function lfsProject() {
  const project = createProject({ "prd.json": planOf(2) });
  project.env.PATH = [bin, project.env.PATH].join(path.delimiter);
  project.git("lfs", "install");
  project.git("lfs", "track", "*.bin", "*.txt");
  project.commit({ ".gitattributes": project.read(".gitattributes"), "old.bin": "old\n" });
  return project;
}

function remoteFor(project: Project) {
  project.git("init", "-q", "--bare", "-b", "main", "../remote.git");
  const url = `file://${project.scratch}/remote.git`;
  project.git("remote", "add", "origin", url);
  project.git("push", "-q", "origin", "main");
  return url;
}

test("worktrees have content, commits have pointers, and --push uploads", async () => {
  const project = lfsProject();
  const url = remoteFor(project);
  project.env.GIT_LFS_SKIP_SMUDGE = "1";
  const { exitCode, stderr } = await project.run(
    `${doTask}; echo $PAWL_TASK_ID >> old.bin`,
    "--verify",
    'echo $(cat old.bin) >> "$SCRATCH/seen"',
    "--push",
  );
  expect(exitCode, stderr).toBe(0);
  expect(project.lines("seen")).toEqual(["old", "old T1", "old T1 T2"]);
  for (const file of ["old.bin", "T1.txt", "agent-progress.txt"]) {
    expect(project.show(file)).toMatch(/^version .*\noid sha256:\w+\nsize \d+\n$/);
  }

  delete project.env.GIT_LFS_SKIP_SMUDGE;
  project.git("clone", "-q", "-b", "pawl/prd", url, "../clone");
  expect(project.read("../clone/old.bin")).toBe("old\nT1\nT2\n");
  expect(project.read("../clone/agent-progress.txt")).toMatch(/^## T1[^]*## T2/);

  expect((await project.pawl("merge")).exitCode).toBe(0);
  expect([project.read("T2.txt"), project.git("status", "-s")]).toEqual(["T2\n", ""]);
});

test("a submodule's content comes from the user's clone of it", async () => {
  const lib = lfsProject();
  const project = createProject({ "prd.json": planOf(1) });
  project.env.PATH = lib.env.PATH;
  project.git("lfs", "install");
  project.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", remoteFor(lib), "lib");
  project.git("commit", "-qm", "Add lib");
  fs.rmSync(path.join(lib.scratch, "remote.git"), { recursive: true });
  const { exitCode, stderr } = await project.run(doTask, "--verify", "grep -x old lib/old.bin");
  expect(exitCode, stderr).toBe(0);
});

test("in the sandbox git still shows what has changed in an LFS file", async () => {
  const project = lfsProject();
  project.env.PATH = [...(await installSandboxTools()), project.env.PATH].join(path.delimiter);
  const agent = "echo $PAWL_TASK_ID >> old.bin; git diff --name-only > changed";
  const args = [
    "--sandbox",
    "--once",
    "--agent-command",
    agent,
    "--verify",
    "touch old.bin; git diff --quiet",
  ];

  const { stderr } = await project.pawl("run", ...args);

  expect(project.landed(), stderr).toEqual(["T1"]);
  expect(project.show("changed")).toBe("old.bin\n");
  expect(project.git("cat-file", "--filters", "pawl/prd:old.bin")).toBe("old\nT1");
});
