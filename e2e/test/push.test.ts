import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import {
  createFolder,
  createProject,
  doTask,
  planOf,
  verify,
  type Project,
} from "../support/project.ts";

function createRemote(files: Record<string, string>) {
  const seed = createProject(files);
  const remote = path.join(seed.scratch, "remote.git");
  seed.git("clone", "-q", "--bare", ".", remote);
  seed.git("remote", "add", "origin", remote);
  const landed = () => {
    seed.git("fetch", "-q", "origin");
    return seed.landed("origin/pawl/prd");
  };
  return { seed, remote, landed };
}

/** A machine that has never seen the project. */
function freshClone(remote: string, ...options: string[]): Project {
  const machine = createFolder();
  machine.git("clone", "-q", ...options, `file://${remote}`, ".");
  return machine;
}

test("nightly jobs on throw-away machines carry one run on", async () => {
  const { remote, landed } = createRemote({ "prd.json": planOf(3) });
  const calls = [];
  for (const options of [[], ["--depth", "1"], ["--single-branch"]]) {
    const machine = freshClone(remote, ...options);
    const { exitCode, stderr } = await machine.run(doTask, ...verify, "--push", "--once");
    expect(exitCode, stderr).toBe(calls.length < 2 ? 1 : 0);
    calls.push(...machine.calls());
  }
  expect(calls).toEqual(["T1/1", "T2/1", "T3/1"]);
  expect(landed()).toEqual(["T1", "T2", "T3"]);
});

test("each landing is pushed before the next attempt; a clone adopts it without --push", async () => {
  const { seed, remote, landed } = createRemote({ "prd.json": planOf(3) });
  const script = `git -C '${remote}' log --format=%s pawl/prd -1 >> "$SCRATCH/seen" 2>/dev/null; ${doTask}`;
  await seed.run(script, ...verify, "--push", "-n", "2");
  expect(seed.lines("seen")).toEqual(["T1: Write file 1"]);

  const machine = freshClone(remote);
  expect((await machine.run(doTask, ...verify)).exitCode).toBe(0);
  expect([machine.calls(), landed()]).toEqual([["T3/1"], ["T1", "T2"]]);

  // The first machine finds its last task done elsewhere.
  machine.git("push", "-q", "origin", "pawl/prd");
  expect((await seed.pawl("run")).exitCode).toBe(0);
  expect([seed.calls(), seed.landed()]).toEqual([
    ["T1/1", "T2/1"],
    ["T1", "T2", "T3"],
  ]);
});

test("a push that is refused does not stop the work, but is no success", async () => {
  const { seed, remote, landed } = createRemote({ "prd.json": planOf(2) });
  const hook = path.join(remote, "hooks/pre-receive");
  seed.write({ [hook]: "#!/bin/sh\necho closed for the night >&2; exit 1\n" });
  fs.chmodSync(hook, 0o755);

  const { exitCode, stderr } = await seed.run(doTask, ...verify, "--push");
  expect([exitCode, seed.landed()]).toEqual([4, ["T1", "T2"]]);
  expect(stderr).toContain("closed for the night");

  fs.rmSync(hook);
  expect((await seed.pawl("run")).exitCode).toBe(0);
  expect(landed()).toEqual(["T1", "T2"]);
});

test("a remote base is fetched first, and --push needs a remote", async () => {
  const { seed, remote } = createRemote({ "prd.json": planOf(1) });
  const machine = freshClone(remote);
  seed.commit({ "newer.txt": "" });
  seed.git("push", "-q", "origin", "main");
  await machine.run(doTask, ...verify, "--base", "origin/main");
  expect(machine.filesOn()).toContain("newer.txt");

  const alone = createProject({ "prd.json": planOf(1) });
  const { exitCode, stderr } = await alone.run(doTask, ...verify, "--push");
  expect([exitCode, alone.calls()]).toEqual([4, []]);
  expect(stderr).toContain("no remote");
});
