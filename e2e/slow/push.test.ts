import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { inDatabase } from "../support/database.ts";
import { createGate } from "../support/gate.ts";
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

function setHook(seed: Project, remote: string, script: string) {
  const hook = path.join(remote, "hooks/pre-receive");
  seed.write({ [hook]: `#!/bin/sh\n${script}\n` });
  fs.chmodSync(hook, 0o755);
  return hook;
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
  const hook = setHook(seed, remote, "echo closed for the night >&2; exit 1");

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

test("the locks that a killed fetch or push has left are cleared", async () => {
  const { seed, remote, landed } = createRemote({ "prd.json": planOf(2) });
  const lock = (branch: string) => ({ [`.git/refs/remotes/origin/${branch}.lock`]: "" });
  seed.write({ ...lock("main"), ...lock("pawl/prd") });
  const first = await seed.run(doTask, ...verify, "--base", "origin/main", "--push", "--once");
  expect(first.exitCode, first.stderr).toBe(1);
  await seed.exits(0, "run");
  expect(landed()).toEqual(["T1", "T2"]);

  const colleague = freshClone(remote);
  colleague.commit({ colleague: "" });
  colleague.git("push", "-q");
  seed.write(lock("main"));
  await seed.exits(0, "sync");
  expect(seed.filesOn()).toContain("colleague");
});

test("a push that is overtaken by that of a killed Pawl is no failure", async () => {
  const { seed, remote, landed } = createRemote({ "prd.json": planOf(1) });
  const gate = createGate(seed);
  const hook = setHook(seed, remote, gate.wait);
  const first = seed.run(doTask, ...verify, "--push");
  await gate.reached();
  first.kill("SIGKILL");
  await first;

  // The second push has seen that there is no branch, and then the first one makes it.
  fs.rmSync(hook);
  const isMade = '[ -e refs/heads/pawl/prd ] || [ ! -d "$SCRATCH" ]';
  setHook(seed, remote, `touch "$SCRATCH/gate.open"; until ${isMade}; do sleep 0.05; done`);
  await seed.exits(0, "run");
  expect(landed()).toEqual(["T1"]);
});

test.each([
  ["undo", "T1", 64],
  ["done", "T2", 0],
])("`pawl %s` that is killed in its push, pushes when it is repeated", async (verb, id, code) => {
  const { seed, remote } = createRemote({ "prd.json": planOf(2) });
  await seed.run(doTask, ...verify, "--push", "--once");
  const { stdout: folder } = await seed.exits(0, "open", "T2");
  seed.write({ [`${folder}/by-hand`]: "" });
  const gate = createGate(seed);
  const hook = setHook(seed, remote, `${gate.wait}; exit 1`);
  const first = seed.pawl(verb, id);
  await gate.reached();
  first.kill("SIGKILL");
  await first;
  fs.rmSync(hook);
  gate.open();

  await seed.exits(code, verb, id);
  expect(seed.git("rev-list", "--count", "main..pawl/prd")).toBe("2");
  expect(seed.git("-C", remote, "rev-parse", "pawl/prd")).toBe(seed.git("rev-parse", "pawl/prd"));
});

test("the blockers' commit is pushed also if a kill came just after it had moved the branch", async () => {
  const { seed, remote } = createRemote({ "prd.json": planOf(2) });
  const agent = `[ $PAWL_TASK_ID = T1 ] && ${doTask} || echo "<promise>BLOCKED:No</promise>"`;
  await seed.run(agent, ...verify);
  const [tip, before] = seed.git("rev-list", "-2", "pawl/prd").split("\n");
  inDatabase(seed, (database) => database.prepare("update runs set tip = ?").run(before));

  await seed.exits(2, "run", "--push");

  expect(seed.git("rev-parse", "pawl/prd")).toBe(tip);
  expect(seed.git("-C", remote, "rev-parse", "pawl/prd")).toBe(tip);
});
