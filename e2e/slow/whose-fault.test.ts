import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createProject, doTask, planOf, verify } from "../support/project.ts";

test("under --allow-red, prompt and notes say what was red, and five such failures stop the run", async () => {
  const project = createProject({ "prd.json": planOf(3) });
  const ladder = [
    "--verify",
    "echo old lint problem; false",
    "--verify",
    "echo old test problem; false",
  ];
  const { exitCode, stderr } = await project.run(
    doTask,
    ...ladder,
    "--allow-red",
    "--keep-going",
    "--attempts",
    "3",
  );
  expect([exitCode, project.calls().length]).toEqual([4, 5]);
  expect(stderr).toContain("5 attempts in a row failed on a rung that was red before");
  expect(project.prompt("T1")).toMatch(
    /failing already[^]*\nold lint problem[^]*\nold test problem/,
  );
  expect((await project.status()).tasks[0].notes[0]).toContain("failing already");
});

test("a rung whose program is missing is exit 4 and costs no attempt; the change is kept", async () => {
  const project = createProject({ "prd.json": planOf([{ verify: ["late-checker T1.txt"] }]) });
  const bin = path.join(project.scratch, "bin");
  project.env.PATH += `${path.delimiter}${bin}`;

  const first = await project.run(doTask, ...verify, "--attempts", "1");
  expect(first.exitCode).toBe(4);
  expect(first.stderr).toContain("the program late-checker is missing");
  expect((await project.status()).tasks[0]).toMatchObject({ state: "pending", notes: [] });

  project.write({ [`${bin}/late-checker`]: '#!/bin/sh\ntest -e "$1"\n' });
  fs.chmodSync(`${bin}/late-checker`, 0o755);
  expect((await project.pawl("run")).exitCode).toBe(0);
  expect([project.calls(), project.landed()]).toEqual([["T1/1"], ["T1"]]);
});

test("a program that only the change misses is the attempt's fault; on the base it is the machine's", async () => {
  const project = createProject({ "prd.json": planOf(1), "app.sh": "true\n" });
  const blamed = await project.run(
    "echo no-such-program > app.sh",
    "--verify",
    "cat app.sh | sh",
    "--attempts",
    "1",
  );
  expect(blamed.exitCode).toBe(2);

  const other = createProject({ "prd.json": planOf(1) });
  const { exitCode } = await other.run(doTask, "--verify", "no-such-program", "--allow-red");
  expect([exitCode, other.calls()]).toEqual([4, []]);
});

test("a task's own check is tried before the change, and flagged if it passed already", async () => {
  const project = createProject({
    "prd.json": planOf([{ verify: ["test -e T1.txt"] }, { verify: ["true"] }, {}]),
  });
  const { stderr } = await project.run(doTask, ...verify);
  expect((await project.status()).tasks).toMatchObject([
    { verifyFailedBefore: true, flags: [] },
    { verifyFailedBefore: false, flags: [{ kind: "already-passed" }] },
    { verifyFailedBefore: null, flags: [] },
  ]);
  expect(stderr).toContain("T2 is flagged already-passed");
});
